import {
  countLines,
  type Level,
  type ProfileInfo,
  type Settings,
  type ToolResult,
  type UntouchedReason,
} from "@tof/core";
import { newHandle, StoreError } from "@tof/recovery";
import { Breaker } from "./breaker.ts";
import { type Config, type LoadedConfig, loadConfig, modeOf } from "./config/load.ts";
import type { Mode } from "./config/modes.ts";
import { bestEffort, messageOf } from "./errors.ts";
import { type Host, storeOf } from "./host.ts";
import { judge } from "./judge.ts";
import { type Metric, recordMetric } from "./metrics.ts";
import { isDisabledBy, isSwitchedOff } from "./off-switch.ts";

/** One result on its way to the model. */
export interface Call {
  runtime: string;
  session: string;
  /** Where to look for a project's configuration. */
  cwd: string | undefined;
  result: ToolResult;
  /** The runtime's own response, stored with the original. */
  native?: unknown;
  /** Where the runtime has cut the output and saved the whole: what the model would read, and how to get the rest. */
  cut?: { wouldRead: string; readWhole(maxBytes: number): string | undefined };
  /** The most that the runtime shows of one result. */
  maxShownBytes?: number | undefined;
  /** The footer's command, to which the handle is added. */
  recoverCommand: string;
  /** For a caller whose use of tof is itself the opt-in. */
  optedIn?: Mode;
  level?: Level | undefined;
  /** In place of the configured ones, for a caller whose reader chooses a budget for each call. */
  settings?: Partial<Settings>;
  /** For a result that the runtime gives no way to replace: it is measured, whatever the mode. */
  onlyObserved?: boolean | undefined;
  /** For replays and probes, which are not traffic, and for a caller that records its own. */
  skipsMetrics?: boolean;
}

export type PassReason =
  | UntouchedReason
  | "off"
  | "observe"
  | "invalid-config"
  | "breaker-open"
  | "timeout"
  | "whole-unavailable"
  | "store-full"
  | "store-failed";

export type Outcome =
  | { kind: "replaced"; text: string; profiles: ProfileInfo[] }
  /** `warning` is for the user, and not for the model. */
  | { kind: "untouched"; reason: PassReason; detail?: string | undefined; warning?: string };

interface Decision {
  outcome: Outcome;
  /** The replacement that passed the gate, shown or only observed. */
  shortened?: { text: string; profiles: ProfileInfo[] };
}

const STRIKES: readonly PassReason[] = ["violation", "exception", "timeout"];
const RERUN_LOOKBACK = 20;

const untouched = (reason: PassReason, detail?: string): Outcome => ({ kind: "untouched", reason, detail });

/** Decides what the model reads. It replaces only what passed the gate and is stored. */
export function handle(call: Call, host: Host): Outcome {
  const started = process.hrtime.bigint();
  if (isDisabledBy(host.env)) return untouched("disabled");
  if (isSwitchedOff(host.paths, call.runtime)) return untouched("off");
  let loaded: LoadedConfig;
  try {
    loaded = loadConfig(host.paths, call.cwd);
  } catch (error) {
    return untouched("invalid-config", messageOf(error));
  }
  const mode = modeOf(loaded, call.runtime, call.optedIn);
  if (mode === "off") return untouched("off");

  const config = { ...loaded.config, level: call.level ?? loaded.config.level, ...call.settings };
  const observing = call.onlyObserved || mode === "observe";
  const decision = decide(call, config, observing ? "observe" : mode, host);
  if (config.metrics.enabled && !call.skipsMetrics) {
    const latencyMs = Number((process.hrtime.bigint() - started) / 100_000n) / 10;
    recordMetric(host, { ...metricOf(call, decision, host), ...(observing && { observing }), latencyMs });
  }
  return decision.outcome;
}

function decide(call: Call, config: Config, mode: Mode, host: Host): Decision {
  const breaker = new Breaker(host.paths, call.session);
  if (breaker.isOpen) return { outcome: untouched("breaker-open") };
  const stdout = call.cut ? bestEffort(() => call.cut?.readWhole(config.maxInputBytes)) : call.result.stdout;
  if (stdout === undefined) return { outcome: untouched("whole-unavailable") };

  const handle = newHandle();
  const verdict = judge(
    { ...call.result, stdout },
    {
      settings: config,
      recoverCommand: `${call.recoverCommand} ${handle}`,
      wouldRead: call.cut?.wouldRead,
      maxShownBytes: call.maxShownBytes,
      profiles: host.profiles,
    },
  );
  if (verdict.kind === "untouched" && STRIKES.includes(verdict.reason)) {
    const warning = `tof has stopped filtering in this session after three faults in a row (${verdict.detail}).`;
    return { outcome: { ...untouched(verdict.reason, verdict.detail), ...(breaker.strike() && { warning }) } };
  }
  // Only a run of the profiles shows that they work again; a result that was held back shows nothing.
  if ("plan" in verdict) breaker.reset();
  if (verdict.kind === "untouched") return { outcome: untouched(verdict.reason, verdict.detail) };
  if (mode === "observe") return { outcome: untouched("observe"), shortened: verdict };

  try {
    const { runtime, native, result } = call;
    const profiles = verdict.profiles.map(({ name, version }) => ({ name, version }));
    const { stderr, command, exitCode } = result;
    const original = { stdout, stderr, native, command, exitCode, level: config.level, runtime, profiles };
    storeOf(host).put(call.session, handle, original, config.recovery);
  } catch (error) {
    const isFull = error instanceof StoreError && error.problem === "full";
    return { outcome: untouched(isFull ? "store-full" : "store-failed", messageOf(error)) };
  }
  return { outcome: { kind: "replaced", text: verdict.text, profiles: verdict.profiles }, shortened: verdict };
}

function metricOf(call: Call, { outcome, shortened }: Decision, host: Host): Metric {
  const before = call.cut?.wouldRead ?? call.result.stdout;
  const after = shortened?.text ?? before;
  const sizes = {
    runtime: call.runtime,
    bytesIn: Buffer.byteLength(before),
    bytesOut: Buffer.byteLength(after),
    linesIn: countLines(before),
    linesOut: countLines(after),
  };
  if (outcome.kind === "replaced" || shortened) {
    return {
      ...sizes,
      outcome: outcome.kind === "replaced" ? "replaced" : "observed",
      profiles: shortened?.profiles ?? [],
    };
  }
  const undone = outcome.reason === "disabled" ? bestEffort(() => profilesUndoneBy(call, host)) : undefined;
  if (undone) return { ...sizes, outcome: "rerun", profiles: undone };
  return { ...sizes, outcome: "untouched", reason: outcome.reason, profiles: [] };
}

/** The profiles that filtered this same command a moment ago, before the agent ran it again without them. */
function profilesUndoneBy({ session, result }: Call, host: Host): Metric["profiles"] | undefined {
  const command = result.command.replace(/(?:export )?TOF_DISABLE=\w+(?:;| &&)? */, "");
  return storeOf(host)
    .latest(session, RERUN_LOOKBACK)
    .find((entry) => entry.command === command)?.profiles;
}
