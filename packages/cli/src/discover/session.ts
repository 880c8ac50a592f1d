import type { CallEvent, DecodedResult, ReadEvent, SummaryEvent, UsageEvent } from "@tof/adapter-kit";
import { holdsMarker, type Level, sampleTokens } from "@tof/core/internal";
import { type Outcome, type PassReason, withShares } from "@tof/pipeline";
import { addResult } from "../report/groups.ts";
import { callOf } from "../report/largest.ts";
import { type Counted, UNKNOWN_PROJECT } from "../report/tally.ts";
import { timeOf } from "../transcripts/admission.ts";
import { ContextLedger } from "../transcripts/context.ts";
import { addMeasured } from "../transcripts/measured.ts";
import type { Session, SessionListener } from "../transcripts/walk.ts";
import { kindOf } from "./kind.ts";
import { LaterUse } from "./later-use.ts";
import { whyOutOfReach } from "./reach.ts";
import type { Replay } from "./replay.ts";
import type { Totals } from "./totals.ts";

const CALLS_WATCHED = 3;

export const UNRECOGNISED: readonly PassReason[] = ["no-noise", "too-small"];
export const ALREADY_FILTERED: readonly PassReason[] = ["already-filtered", "recovered"];

const WAS_FILTERED: Outcome = { kind: "untouched", reason: "already-filtered" };

const unknownTool = (text: string): DecodedResult => ({
  result: { tool: "other", command: "", stdout: text, exitCode: null },
});

/** Replays one session's results, and adds each to the totals that it belongs in. */
export class CountedSession implements SessionListener {
  private readonly laterUse = new LaterUse<Level, Counted>(CALLS_WATCHED);
  private readonly ledger: ContextLedger;

  constructor(
    private readonly session: Readonly<Session>,
    private readonly replay: Replay,
    private readonly totals: Totals,
    private readonly level: Level,
  ) {
    this.ledger = new ContextLedger(session.runtime.name, true);
  }

  /** A call that uses a string which tof would have dropped stands for a recovery of that whole original. */
  call(event: CallEvent): void {
    this.ledger.call(event);
    if (event.isKept) return;
    for (const { about } of this.laterUse.call(event.input)) {
      if (!about) continue;
      const sizes = { bytesIn: 0, tokensIn: 0, bytesOut: about.bytesIn, tokensOut: about.tokensIn };
      this.totals.tally.add({ ...about, ...sizes, outcome: "recovered", latencyMs: 0 });
      this.ledger.supposeRecovery(about.tokensIn);
    }
  }

  read(event: ReadEvent, isAdmitted: boolean): void {
    const { text } = event;
    const tokens = Math.round(sampleTokens(text));
    if (!isAdmitted) {
      this.laterUse.read(text);
      this.ledger.read(event, { tokens });
      return;
    }
    const decoded = event.decoded ?? unknownTool(text);
    const started = performance.now();
    const outcome = holdsMarker(text) ? WAS_FILTERED : this.replay.at(this.level, decoded);
    const latencyMs = performance.now() - started;
    const counted = { latencyMs, ...this.count(event, decoded, outcome, tokens) };
    this.totals.tally.add(counted);
    this.totals.largest.offer({ call: callOf(decoded.result), ...counted });

    const verdict = counted.outcome === "replaced" && outcome.kind === "replaced" ? outcome.verdict : undefined;
    // A text that lacks nothing hides no string.
    this.laterUse.read(text, verdict && !verdict.isWhole ? new Map([[this.level, verdict.text]]) : undefined, counted);
    this.ledger.read(event, { tokens, saved: tokens - counted.tokensOut, shown: verdict?.text });
  }

  usage(event: UsageEvent, isAdmitted: boolean): void {
    if (isAdmitted) this.totals.addUsage(this.session.runtime, event);
    this.ledger.usage(event, isAdmitted);
  }

  summary(event: SummaryEvent, isAdmitted: boolean): void {
    this.ledger.summary(event, isAdmitted);
  }

  forget(): void {
    this.ledger.forget();
  }

  end(): void {
    addMeasured(this.totals.measured, this.ledger.close());
  }

  /** The metric that a hook would have recorded. It also adds the result to the totals that only a replay has. */
  private count(event: ReadEvent, decoded: DecodedResult, outcome: Outcome, tokens: number): Counted {
    const { runtime, project = UNKNOWN_PROJECT } = this.session;
    const { totals } = this;
    const { tool: kind = "shell", command, stdout } = decoded.result;
    const bytes = Buffer.byteLength(event.text);
    const reason = outcome.kind === "untouched" ? outcome.reason : undefined;
    const untouched: Counted = {
      time: timeOf(event),
      runtime: runtime.name,
      project,
      kind,
      outcome: "untouched",
      reason,
      profiles: [],
      bytesIn: bytes,
      bytesOut: bytes,
      tokensIn: tokens,
      tokensOut: tokens,
    };
    if (reason && ALREADY_FILTERED.includes(reason)) return untouched;
    totals.addOutput(runtime, kind, bytes);

    const before = decoded.cut?.wouldRead ?? stdout;
    const savedBytes =
      outcome.kind === "replaced" ? Buffer.byteLength(before) - Buffer.byteLength(outcome.verdict.text) : 0;
    const outOfReach = whyOutOfReach(decoded, runtime);
    if (outOfReach) {
      const group = totals.outOfReach.of(`${runtime.title}: ${outOfReach}`);
      addResult(group, bytes);
      group.wouldSave += savedBytes;
      return { ...untouched, reason: "out-of-reach" };
    }
    if (outcome.kind === "replaced") {
      const savedTokens = (before === event.text ? tokens : sampleTokens(before)) - sampleTokens(outcome.verdict.text);
      const after = { bytesOut: bytes - savedBytes, tokensOut: Math.max(0, Math.round(tokens - savedTokens)) };
      return { ...untouched, ...after, outcome: "replaced", profiles: withShares(stdout, outcome.verdict) };
    }
    if (reason && UNRECOGNISED.includes(reason)) {
      addResult(totals.unhandled.of(kind === "shell" ? kindOf(command) : `(${kind} tool)`), bytes);
      if (kind === "shell") totals.unhandledShellTokens += tokens;
    }
    return untouched;
  }
}
