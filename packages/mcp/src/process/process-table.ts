import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { bestEffort } from "@tof/pipeline";

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** Only Linux tells it. */
  session?: number;
}

/** The processes that have not ended. A small Linux image has no `ps`, and macOS has no `/proc`. */
export const runningProcesses = (): ProcessEntry[] => (process.platform === "linux" ? fromProc() : fromPs());

let nextLook: Promise<ProcessEntry[]> | undefined;

/** The same, a moment from now. Reading the table is slow, so all who ask by then share one reading. */
export function runningProcessesSoon(): Promise<ProcessEntry[]> {
  nextLook ??= setImmediate().then(() => {
    nextLook = undefined;
    return runningProcesses();
  });
  return nextLook;
}

const hasEnded = (state = "Z"): boolean => state.startsWith("Z");

function fromProc(): ProcessEntry[] {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    const stat = bestEffort(() => readFileSync(`/proc/${pid}/stat`, "latin1")) ?? "";
    // The program's name comes first, in brackets, and may hold anything.
    const [state, parent, group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (!state || hasEnded(state)) return [];
    return { pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(session) };
  });
}

function fromPs(): ProcessEntry[] {
  const table = execFileSync("/bin/ps", ["-A", "-o", "pid=,ppid=,pgid=,stat="], { encoding: "utf8" });
  return table.split("\n").flatMap((row) => {
    const [pid, parent, group, state] = row.trim().split(/ +/);
    return hasEnded(state) ? [] : { pid: Number(pid), parent: Number(parent), group: Number(group) };
  });
}
