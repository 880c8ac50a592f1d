import { type FilterOptions, filter, type ToolResult, type Verdict } from "@tof/core";
import { withDeadline } from "../deadline.ts";

const DEADLINE_MS = 2000;

export interface TimedOut {
  kind: "untouched";
  reason: "timeout";
  detail: string;
}

const TIMED_OUT: TimedOut = {
  kind: "untouched",
  reason: "timeout",
  detail: `no answer within ${DEADLINE_MS / 1000} seconds`,
};

/** The engine under a deadline. */
export const judge = (result: ToolResult, options: FilterOptions): Verdict | TimedOut =>
  withDeadline(DEADLINE_MS, () => filter(result, options)) ?? TIMED_OUT;
