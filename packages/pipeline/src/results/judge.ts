import { type FilterOptions, filter, type ToolResult, type Untouched, type Verdict } from "@tof/core";
import { withDeadline } from "../deadline.ts";

const DEADLINE_MS = 2000;
/** With less of the deadline spent on a core, the process was waiting for one. */
const WORKING_SHARE = 0.8;

interface TimedOut {
  kind: "untouched";
  reason: "timeout";
  detail: string;
  wasMachineBusy: boolean;
}

export type Judged = Verdict | TimedOut;

/** The engine under a deadline. */
export function judge(result: ToolResult, options: FilterOptions): Judged {
  const before = process.cpuUsage();
  const verdict = withDeadline(DEADLINE_MS, () => filter(result, options));
  if (verdict) return verdict;
  const { user, system } = process.cpuUsage(before);
  const wasMachineBusy = (user + system) / 1000 < WORKING_SHARE * DEADLINE_MS;
  const detail = `no answer within ${DEADLINE_MS / 1000} seconds${wasMachineBusy ? ", on a busy machine" : ""}`;
  return { kind: "untouched", reason: "timeout", detail, wasMachineBusy };
}

/** Whether tof is to blame that the result passes. */
export function isFault(verdict: Untouched | TimedOut): boolean {
  if (verdict.reason === "timeout") return !verdict.wasMachineBusy;
  return verdict.reason === "violation" || verdict.reason === "exception";
}
