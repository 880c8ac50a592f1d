/**
 * What metrics cannot tell: how many requests carried each result, what those requests held in all, and the names of
 * projects and calls. The runtimes' transcripts have that.
 */
import { existsSync } from "node:fs";
import type { CallEvent, ReadEvent, SummaryEvent, UsageEvent } from "@tof/adapter-kit";
import { holdsMarker, sampleTokens } from "@tof/core/internal";
import { type Host, handlesIn, isStub, withoutDisabling } from "@tof/pipeline";
import { loadAdapters } from "../adapters.ts";
import { callOf } from "../report/largest.ts";
import { withProgress } from "../terminal/progress.ts";
import { timeOf } from "../transcripts/admission.ts";
import { ContextLedger } from "../transcripts/context.ts";
import { findSources } from "../transcripts/find.ts";
import { addMeasured, type Measured, nothingMeasured } from "../transcripts/measured.ts";
import { hasTranscripts } from "../transcripts/read.ts";
import { type Scope, type Session, type SessionListener, walkTranscripts } from "../transcripts/walk.ts";
import type { Read } from "./counted.ts";
import { MetricIndex } from "./match.ts";

/** A request follows its last result within this time. */
const NEXT_REQUEST_MS = 60_000;
const HANDLE = /\b\d{15}\b/g;

export interface Found {
  measured: Measured;
  /** The metrics whose results were found, each with its command or path. */
  calls: Map<Read, string | undefined>;
  /** Every folder in which an agent worked. */
  folders: Set<string>;
  /** By handle: when a result was retired. One that tof had filtered before keeps the filter's handle. */
  retiredAt: Map<string, number>;
}

interface Search extends Found {
  index: MetricIndex;
  /** By runtime: when tof saw its first result and its last. */
  periods: Map<string, { from: number; to: number }>;
}

/**
 * @param reads The results that reached tof.
 * @param named Those of them, apart from the replaced ones, whose calls are wanted.
 */
export async function findInTranscripts(
  reads: readonly Read[],
  named: readonly Read[],
  { since, project }: Omit<Scope, "sources">,
  { paths, env }: Host,
): Promise<Found> {
  const periods: Search["periods"] = new Map();
  for (const { runtime, time } of reads) {
    const { from = time, to = time } = periods.get(runtime) ?? {};
    periods.set(runtime, { from: Math.min(from, time), to: Math.max(to, time) });
  }
  const index = new MetricIndex(new Set([...reads.filter(({ outcome }) => outcome === "replaced"), ...named]));
  const search: Search = {
    index,
    periods,
    measured: nothingMeasured(),
    calls: new Map(),
    folders: new Set(),
    retiredAt: new Map(),
  };
  if (reads.length === 0) return search;

  const runtimes = (await loadAdapters()).adapters.filter(hasTranscripts);
  const places = runtimes
    // The MCP server's answers may be in any runtime's transcripts.
    .filter(({ name }) => periods.has(name) || periods.has("mcp"))
    .flatMap(({ transcripts }) => transcripts.locations(paths.home, env))
    .filter((place) => existsSync(place));
  const first = Math.min(...[...periods.values()].map(({ from }) => from));
  const { sources } = findSources(places, first - NEXT_REQUEST_MS);
  await withProgress("Reading transcripts", sources, (onProgress) => {
    let done = 0;
    const progress = (bytes: number): void => {
      done += bytes;
      onProgress(done);
    };
    const session = (each: Readonly<Session>): SessionListener => new MatchedSession(each, search);
    return walkTranscripts({ sources, since, project }, runtimes, { progress, session });
  });
  return search;
}

/** One recorded conversation. It counts, from its first request on, if tof was at work while it ran. */
class MatchedSession implements SessionListener {
  private readonly ledger: ContextLedger;
  private hadTof = false;
  private compactedAt = 0;
  private readonly matched = new Set<Read>();
  /** Of the results that tof shortened here. */
  private readonly handles = new Set<string>();
  private readonly commands = new Set<string>();
  /** The calls that name one of those handles. */
  private readonly recoveries = new Set<string>();

  constructor(
    private readonly session: Readonly<Session>,
    private readonly search: Search,
  ) {
    this.ledger = new ContextLedger(session.runtime.name, false);
  }

  call(event: CallEvent): void {
    this.ledger.call(event);
    const numbers = this.handles.size > 0 ? JSON.stringify(event.input)?.match(HANDLE) : undefined;
    if (numbers?.some((number) => this.handles.has(number))) this.recoveries.add(event.callId);
  }

  read(event: ReadEvent): void {
    const { folder } = this.session;
    if (folder) this.search.folders.add(folder);
    if (event.isKept && isStub(event.text)) this.noteRetired(event);
    const command = event.decoded?.result.command ?? "";
    const isRerun = command !== withoutDisabling(command) && this.commands.has(withoutDisabling(command));
    const isReadBack = this.recoveries.delete(event.callId) || isRerun;
    const read = event.isKept || isReadBack ? undefined : this.metricOf(event);
    if (read) {
      this.hadTof = true;
      this.matched.add(read);
      this.search.calls.set(read, event.decoded && callOf(event.decoded.result));
      if (read.handle) this.handles.add(read.handle);
      if (read.handle && command) this.commands.add(command);
    }
    const saved = read ? read.tokensIn - read.tokensOut : 0;
    this.ledger.read(event, { tokens: Math.round(sampleTokens(event.text)), saved, isReadBack });
  }

  usage(event: UsageEvent, isAdmitted: boolean): void {
    const period = this.search.periods.get(this.session.runtime.name);
    const time = timeOf(event);
    if (period && time >= period.from && time <= period.to + NEXT_REQUEST_MS) this.hadTof = true;
    this.ledger.usage(event, isAdmitted);
  }

  summary(event: SummaryEvent, isAdmitted: boolean): void {
    this.compactedAt = timeOf(event) || this.compactedAt;
    this.ledger.summary(event, isAdmitted);
  }

  forget(): void {
    this.ledger.forget();
  }

  end(): void {
    if (this.hadTof) addMeasured(this.search.measured, this.ledger.close());
  }

  /** From here on, a recovery of this result is the retirement's cost and not the filter's. */
  private noteRetired(stub: ReadEvent): void {
    const { retiredAt } = this.search;
    for (const handle of handlesIn(stub.text)) {
      this.handles.delete(handle);
      if (!retiredAt.has(handle)) retiredAt.set(handle, Math.max(this.compactedAt, timeOf(stub) || 0));
    }
  }

  /** A later result may quote an earlier one's footer, so each metric is matched once. */
  private metricOf(event: ReadEvent): Read | undefined {
    const { index } = this.search;
    const isMarked = holdsMarker(event.text);
    const byHandle = isMarked ? index.withHandle(handlesIn(event.text)) : undefined;
    if (byHandle) return this.matched.has(byHandle) ? undefined : byHandle;
    const fits = (read: Read): boolean => (read.outcome === "replaced") === isMarked && !this.matched.has(read);
    return index.near(event, this.session.runtime.name, fits);
  }
}
