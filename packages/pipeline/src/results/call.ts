import type { Filtered, Level, Settings, ToolResult, UntouchedReason } from "@tof/core";
import type { Mode } from "../config/modes.ts";
import type { Judged } from "./judge.ts";

/** Who asks, and from where. */
export interface Caller {
  runtime: string;
  /** Owns the originals and the breaker. A subagent may share its parent's. */
  session: string;
  /** Where to look for a project's configuration. */
  cwd: string | undefined;
  /** For a caller whose use of tof is itself the opt-in. */
  optedIn?: Mode;
}

/** One result on its way to the model. */
export interface Call extends Caller {
  result: ToolResult;
  /** The runtime's own words before and after the output, such as an exit line. They stay around a replacement. */
  head?: string | undefined;
  tail?: string | undefined;
  /** Without tof, the runtime's transcript would hold this same text, so the original may outlast the session. */
  isInTranscript?: boolean | undefined;
  /** Another plugin may redact the result after tof. Only a command's original is then stored, and given back whole. */
  mayBeRedactedLater?: boolean | undefined;
  /** The runtime's own response, stored with the original. */
  native?: unknown;
  /** Where the runtime has cut the output and saved the whole: what the model would read, and how to get the rest. */
  cut?: { wouldRead: string; readWhole(maxBytes: number): string | undefined };
  /** The most that the runtime shows of one result. */
  maxShownBytes?: number | undefined;
  /** For a runtime that cuts a replacement too: the most lines that it shows. */
  maxShownLines?: number | undefined;
  /** The footer's command, to which the handle is added. */
  recoverCommand: string;
  /** The agent could not follow a footer, so it is shown only what lacks nothing of the original. */
  cannotRecover?: boolean | undefined;
  /** The reader has asked for this result as it is, as `TOF_DISABLE=1` in front of a command does. */
  unfiltered?: boolean | undefined;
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
  | "always-passes"
  | "profile-disabled"
  | "breaker-open"
  | "timeout"
  | "whole-unavailable"
  | "store-full"
  | "store-failed";

export interface Passed {
  kind: "untouched";
  reason: PassReason;
  detail?: string | undefined;
  /** The engine's own answer, where it was asked. */
  verdict?: Judged;
}

interface Replaced {
  kind: "replaced";
  /** All that the model is to read, with `head` and `tail`. */
  text: string;
  verdict: Filtered;
  /** Of the stored original. A text that lacks nothing has none. */
  handle?: string;
}

/** `warning` is for the user, and not for the model. */
export type Outcome = (Replaced | Passed) & { warning?: string };

export const passed = (reason: PassReason, detail?: string): Passed => ({ kind: "untouched", reason, detail });

/** What the model would read without tof. */
export const unfilteredText = ({ cut, result }: Call): string => cut?.wouldRead ?? result.stdout;
