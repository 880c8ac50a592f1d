import { countLines, sampleTokens } from "@tof/core/internal";
import { bestEffort } from "../errors.ts";
import type { Metric } from "../metrics.ts";
import { projectHash, projectOf } from "../project.ts";
import type { Services } from "../services/services.ts";
import { type Call, type Caller, type Outcome, unfilteredText } from "./call.ts";
import { withShares } from "./shares.ts";

const RERUN_LOOKBACK = 20;
const HANDLE = /\b\d{15}\b/;
const DISABLING_PREFIX = /(?:export )?TOF_DISABLE=\w+(?:;| &&)? */;

export type Sizes = Required<Pick<Metric, "bytesIn" | "bytesOut" | "linesIn" | "linesOut" | "tokensIn" | "tokensOut">>;

type Fate = Pick<Metric, "outcome" | "reason" | "profiles" | "handle">;

export function sizesOf(before: string, after: string): Sizes {
  const measure = (text: string): [number, number, number] => [
    Buffer.byteLength(text),
    countLines(text),
    Math.round(sampleTokens(text)),
  ];
  const [bytesIn, linesIn, tokensIn] = measure(before);
  const [bytesOut, linesOut, tokensOut] = after === before ? [bytesIn, linesIn, tokensIn] : measure(after);
  return { bytesIn, bytesOut, linesIn, linesOut, tokensIn, tokensOut };
}

/** Whose metric it is. */
export const ownerOf = ({ runtime, cwd }: Caller): Pick<Metric, "runtime" | "project"> =>
  cwd === undefined ? { runtime } : { runtime, project: projectHash(projectOf(cwd)) };

export const withoutDisabling = (command: string): string => command.replace(DISABLING_PREFIX, "");

/** What became of one call, without any of its content. */
export function metricOf(call: Call, outcome: Outcome, { store }: Services): Metric {
  const about = { ...ownerOf(call), kind: call.result.tool ?? "shell" };
  const before = unfilteredText(call);
  const { verdict } = outcome;
  if (verdict?.kind === "filtered" && (outcome.kind === "replaced" || outcome.reason === "observe")) {
    const shortened = { ...about, ...sizesOf(before, verdict.text), profiles: withShares(call.result.stdout, verdict) };
    return outcome.kind === "replaced"
      ? { ...shortened, outcome: "replaced", handle: outcome.handle }
      : { ...shortened, outcome: "observed" };
  }
  const reason = outcome.kind === "untouched" ? outcome.reason : undefined;
  const fate =
    (reason === "recovered" && recoveryIn(call, store)) ||
    (reason === "disabled" && bestEffort(() => rerunIn(call, store))) ||
    untouched(reason);
  return { ...about, ...sizesOf(before, before), ...fate };
}

const untouched = (reason: string | undefined): Fate => ({ outcome: "untouched", reason, profiles: [] });

/** What the model reads of a recovery, which the command itself cannot know and in a sandbox cannot record. */
function recoveryIn({ result }: Call, store: Services["store"]): Fate {
  const handle = HANDLE.exec(result.command)?.[0];
  if (!handle || !store.get) return untouched(result.exitCode ? "recovery-failed" : "recovered");
  const entry = bestEffort(() => store.get?.(handle));
  return entry ? { ...untouched("recovered"), profiles: entry.profiles, handle } : untouched("original-gone");
}

/** If this same command was filtered a moment ago, and the agent now runs it again without tof. */
function rerunIn({ session, result }: Call, store: Services["store"]): Fate | undefined {
  const command = withoutDisabling(result.command);
  const entry = store.latest(session, RERUN_LOOKBACK).find((each) => each.command === command);
  return entry && { outcome: "rerun", profiles: entry.profiles, handle: entry.handle };
}
