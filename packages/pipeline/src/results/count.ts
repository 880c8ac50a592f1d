import { countLines } from "@tof/core";
import { bestEffort } from "../errors.ts";
import type { Metric } from "../metrics.ts";
import type { Services } from "../services/services.ts";
import { type Call, type Outcome, unfilteredText } from "./call.ts";

const RERUN_LOOKBACK = 20;
const HANDLE = /\b\d{15}\b/;
const DISABLING_PREFIX = /(?:export )?TOF_DISABLE=\w+(?:;| &&)? */;

export type Sizes = Pick<Metric, "bytesIn" | "bytesOut" | "linesIn" | "linesOut">;

export const sizesOf = (before: string, after: string): Sizes => ({
  bytesIn: Buffer.byteLength(before),
  bytesOut: Buffer.byteLength(after),
  linesIn: countLines(before),
  linesOut: countLines(after),
});

/** What became of one call, without any of its content. */
export function metricOf(call: Call, outcome: Outcome, { store }: Services): Metric {
  const about = { runtime: call.runtime, kind: call.result.tool ?? "shell" };
  const before = unfilteredText(call);
  if (outcome.kind === "replaced") {
    const { text, profiles } = outcome.verdict;
    return { ...about, ...sizesOf(before, text), outcome: "replaced", profiles, handle: outcome.handle };
  }
  if (outcome.reason === "observe" && outcome.verdict?.kind === "filtered") {
    const { text, profiles } = outcome.verdict;
    return { ...about, ...sizesOf(before, text), outcome: "observed", profiles };
  }
  const unchanged = { ...about, ...sizesOf(before, before) };
  if (outcome.reason === "recovered") {
    // What the model reads of a recovery, which the command itself cannot know and in a sandbox cannot record.
    const handle = HANDLE.exec(call.result.command)?.[0];
    const profiles = handle ? bestEffort(() => store.get?.(handle).profiles) : undefined;
    return {
      ...unchanged,
      outcome: "untouched",
      reason: outcome.reason,
      profiles: profiles ?? [],
      ...(profiles && { handle }),
    };
  }
  const undone = outcome.reason === "disabled" ? bestEffort(() => profilesUndoneBy(call, store)) : undefined;
  if (undone) return { ...unchanged, outcome: "rerun", profiles: undone };
  return { ...unchanged, outcome: "untouched", reason: outcome.reason, profiles: [] };
}

/** The profiles that filtered this same command a moment ago, before the agent ran it again without them. */
function profilesUndoneBy({ session, result }: Call, store: Services["store"]): Metric["profiles"] | undefined {
  const command = result.command.replace(DISABLING_PREFIX, "");
  return store.latest(session, RERUN_LOOKBACK).find((entry) => entry.command === command)?.profiles;
}
