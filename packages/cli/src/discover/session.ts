import type { DecodedResult, ReadEvent } from "@tof/adapter-kit";
import type { Level } from "@tof/core";
import type { Outcome, PassReason } from "@tof/pipeline";
import { addResult } from "../report/groups.ts";
import { kindOf } from "./kind.ts";
import { LaterUse } from "./later-use.ts";
import { obstacleTo } from "./reach.ts";
import type { Runtime } from "./read.ts";
import type { Replay } from "./replay.ts";
import { savingsOf } from "./saving.ts";
import type { Totals } from "./totals.ts";
import type { SessionListener } from "./walk.ts";

export const CALLS_WATCHED = 3;

export const UNRECOGNISED: readonly PassReason[] = ["no-noise", "too-small"];
const ALREADY_FILTERED: readonly PassReason[] = ["already-filtered", "recovered"];

const unknownTool = (text: string): DecodedResult => ({
  result: { tool: "other", command: "", stdout: text, exitCode: null },
});

/** Replays one session's results, and adds each to the totals that it belongs in. */
export class CountedSession implements SessionListener {
  private readonly laterUse = new LaterUse<Level>(CALLS_WATCHED);

  constructor(
    private readonly runtime: Runtime,
    private readonly replay: Replay,
    private readonly totals: Totals,
    private readonly level: Level,
  ) {}

  call(input: unknown): void {
    for (const { variant } of this.laterUse.call(input)) this.totals.addLaterUse(variant);
  }

  read(event: ReadEvent, isAdmitted: boolean): void {
    this.laterUse.read(event.text, isAdmitted ? this.count(event) : undefined);
  }

  /** Gives what the model would have read at each level that shortens the result. */
  private count(event: ReadEvent): Map<Level, string> | undefined {
    const { runtime, replay, totals, level } = this;
    const decoded = event.decoded ?? unknownTool(event.text);
    const examined = replay.atEachLevel(decoded);
    const outcome = examined[level];
    if (outcome.kind === "untouched" && ALREADY_FILTERED.includes(outcome.reason)) {
      totals.alreadyFiltered++;
      return undefined;
    }

    const kind = decoded.result.tool ?? "shell";
    const bytes = Buffer.byteLength(event.text);
    const savings = savingsOf(decoded, examined);
    totals.addOutput(runtime, kind, bytes);
    const obstacle = obstacleTo(decoded, runtime);
    if (obstacle) {
      const group = totals.outOfReach.of(`${runtime.title}: ${obstacle}`);
      addResult(group, bytes);
      group.wouldSave += savings.get(level)?.bytes ?? 0;
      return undefined;
    }
    this.countIfPassed(outcome, decoded, bytes);
    for (const [each, saving] of savings) totals.addSaving(runtime, kind, each, saving);
    return new Map([...savings].map(([each, { text }]) => [each, text]));
  }

  private countIfPassed(outcome: Outcome, { result }: DecodedResult, bytes: number): void {
    if (outcome.kind === "replaced") return;
    const { unhandled, heldBack } = this.totals;
    const { tool = "shell", command } = result;
    if (!UNRECOGNISED.includes(outcome.reason)) addResult(heldBack.of(outcome.reason), bytes);
    else addResult(unhandled.of(tool === "shell" ? kindOf(command) : `(${tool} tool)`), bytes);
  }
}
