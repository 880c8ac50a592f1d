import { Script } from "node:vm";
import { type FilterOptions, filter, type ToolResult, type Verdict } from "@tof/core";
import { hasCode } from "./errors.ts";

const DEADLINE_MS = 2000;

export interface TimedOut {
  kind: "untouched";
  reason: "timeout";
  detail: string;
}

/** The engine under a deadline. `vm` is the one way to stop a loop or a regular expression without a second thread. */
export function judge(result: ToolResult, options: FilterOptions): Verdict | TimedOut {
  try {
    const run = (): Verdict => filter(result, options);
    return new Script("run()").runInNewContext({ run }, { timeout: DEADLINE_MS }) as Verdict;
  } catch (error) {
    if (!hasCode(error, "ERR_SCRIPT_EXECUTION_TIMEOUT")) throw error;
    return { kind: "untouched", reason: "timeout", detail: `no answer within ${DEADLINE_MS / 1000} seconds` };
  }
}
