import { createHash } from "node:crypto";
import type { DecodedResult, ReadEvent, TranscriptEvent, UsageEvent } from "@tof/adapter-kit";
import { LEVELS, type Level, type Settings } from "@tof/core";
import type { PassReason } from "@tof/pipeline";
import { type Amount, addResult, Groups, noAmount, sum } from "../report/groups.ts";
import type { Findings, RuntimeFindings, Saved, Skipped } from "./findings.ts";
import { kindOf } from "./kind.ts";
import { LaterUse } from "./later-use.ts";
import type { Runtime } from "./read.ts";
import { replayOf, type Saving } from "./replay.ts";

const KINDS_REPORTED = 50;
const UNRECOGNISED: readonly PassReason[] = ["no-noise", "too-small"];
const ALREADY_FILTERED: readonly PassReason[] = ["already-filtered", "recovered"];

const OUT_OF_REACH: Record<NonNullable<DecodedResult["outOfReach"]>, string> = {
  failed: "failed commands",
  background: "background commands",
};

const perLevel = <Totals>(empty: () => Totals): Record<Level, Totals> => ({
  strict: empty(),
  normal: empty(),
  aggressive: empty(),
});

/** Adds up events as they stream by. Of each it keeps six bytes, by which a repeat is known. */
export class Tally {
  readonly skipped: Skipped = {
    damagedRows: 0,
    unknownRows: 0,
    oversizedRows: 0,
    repeatedResults: 0,
    alreadyFiltered: 0,
    otherFiles: 0,
    unreadFiles: [],
  };
  private readonly seen = new Set<number>();
  private readonly period = { from: Number.POSITIVE_INFINITY, to: Number.NEGATIVE_INFINITY };
  private readonly saved = perLevel((): Saved => ({ ...noAmount(), estimatedTokens: 0, laterUsed: 0 }));
  private readonly profiles = new Groups(() => perLevel(noAmount));
  private readonly unhandled = new Groups(noAmount);
  private readonly heldBack = new Groups(noAmount);
  private readonly outOfReach = new Groups(() => ({ ...noAmount(), wouldSave: 0 }));
  private readonly runtimes = new Groups<RuntimeFindings>(() => ({
    title: "",
    files: 0,
    toolOutput: noAmount(),
    shellOutput: noAmount(),
    saved: perLevel(noAmount),
  }));

  constructor(
    private readonly settings: Settings,
    private readonly since: number,
  ) {}

  /** The function that takes one file's events. */
  begin(runtime: Runtime): (event: TranscriptEvent) => void {
    const own = this.runtimes.of(runtime.name);
    own.title = runtime.title;
    own.files++;
    let session = new LaterUse();
    return (event) => {
      if (event.kind === "session") session = new LaterUse();
      else if (event.kind === "call") for (const level of session.call(event.input)) this.saved[level].laterUsed++;
      else if (event.kind === "usage") this.countUsage(event, runtime);
      else if (event.kind === "read")
        session.read(event.text, this.admits(event, runtime) ? this.countRead(event, runtime) : {});
    };
  }

  findings(): Findings {
    const { level } = this.settings;
    const bySize = ({ bytes }: Amount): number => bytes;
    const byRuntime = this.runtimes.ranked(({ shellOutput }) => shellOutput.bytes);
    const total = (part: "toolOutput" | "shellOutput"): Amount => ({
      results: sum(byRuntime, (runtime) => runtime[part].results),
      bytes: sum(byRuntime, (runtime) => runtime[part].bytes),
    });
    const byProfile = this.profiles.ranked((profile) => profile[level].bytes);
    for (const profile of byProfile) for (const each of LEVELS) profile[each].bytes = Math.round(profile[each].bytes);
    const dateOf = (time: number): string | undefined =>
      Number.isFinite(time) ? new Date(time).toISOString() : undefined;
    return {
      version: 1,
      level,
      files: sum(byRuntime, ({ files }) => files),
      from: dateOf(this.period.from),
      to: dateOf(this.period.to),
      toolOutput: total("toolOutput"),
      shellOutput: total("shellOutput"),
      saved: this.saved,
      byRuntime,
      byProfile,
      unhandled: this.unhandled.ranked(bySize).slice(0, KINDS_REPORTED),
      heldBack: this.heldBack.ranked(bySize),
      outOfReach: this.outOfReach.ranked(bySize),
      skipped: this.skipped,
    };
  }

  /** Whether the event is recent enough, and new. Some providers number their calls anew, so the text has a say. */
  private admits(event: ReadEvent | UsageEvent, runtime: Runtime): boolean {
    const time = new Date(event.time ?? Number.NaN).getTime();
    if (time < this.since) return false;
    const hash = createHash("sha1").update(`${runtime.name} ${event.kind} ${event.id}\n`);
    const key = (event.kind === "read" ? hash.update(event.text) : hash).digest().readUIntBE(0, 6);
    if (this.seen.has(key)) {
      if (event.kind === "read") this.skipped.repeatedResults++;
      return false;
    }
    this.seen.add(key);
    if (time < this.period.from) this.period.from = time;
    if (time > this.period.to) this.period.to = time;
    return true;
  }

  private countUsage(event: UsageEvent, runtime: Runtime): void {
    if (!this.admits(event, runtime)) return;
    const own = this.runtimes.of(runtime.name);
    own.recordedUsage ??= { input: 0, cacheRead: 0, output: 0 };
    for (const kind of ["input", "cacheRead", "output"] as const) own.recordedUsage[kind] += event[kind];
  }

  /** Gives what the model would have read at each level that shortens the result. */
  private countRead({ text, decoded: shell }: ReadEvent, runtime: Runtime): Partial<Record<Level, string>> {
    const own = this.runtimes.of(runtime.name);
    const bytes = Buffer.byteLength(text);
    const replay = shell && replayOf(shell, this.settings);
    const chosen = replay?.(this.settings.level);
    if (typeof chosen === "string" && ALREADY_FILTERED.includes(chosen)) {
      this.skipped.alreadyFiltered++;
      return {};
    }
    addResult(own.toolOutput, bytes);
    if (!shell || !replay || !chosen) return {};
    addResult(own.shellOutput, bytes);

    const obstacle =
      runtime.capability === "native-replace" ? shell.outOfReach && OUT_OF_REACH[shell.outOfReach] : "every command";
    if (obstacle) {
      const group = this.outOfReach.of(`${runtime.title}: ${obstacle}`);
      addResult(group, bytes);
      if (typeof chosen !== "string") group.wouldSave += chosen.bytes;
      return {};
    }
    if (typeof chosen === "string")
      addResult(
        UNRECOGNISED.includes(chosen) ? this.unhandled.of(kindOf(shell.result.command)) : this.heldBack.of(chosen),
        bytes,
      );
    const shown: Partial<Record<Level, string>> = {};
    for (const level of LEVELS) {
      const saving = level === this.settings.level ? chosen : replay(level);
      if (typeof saving === "string") continue;
      this.countSaving(level, saving, own);
      shown[level] = saving.text;
    }
    return shown;
  }

  private countSaving(level: Level, { bytes, estimatedTokens, shares }: Saving, runtime: RuntimeFindings): void {
    addResult(this.saved[level], bytes);
    addResult(runtime.saved[level], bytes);
    this.saved[level].estimatedTokens += estimatedTokens;
    for (const [name, share] of shares) addResult(this.profiles.of(name)[level], share * bytes);
  }
}
