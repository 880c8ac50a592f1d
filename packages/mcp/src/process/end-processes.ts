import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { bestEffort } from "@tof/pipeline";
import { type ProcessEntry, runningProcesses, runningProcessesSoon } from "./process-table.ts";

export const IS_WINDOWS = process.platform === "win32";

/** Time for a program to clean up, as git must, to remove its `index.lock`. */
const GRACE_MS = 2000;
const POLL_MS = 25;
/** A process may start another between our look at the table and its end. */
const KILL_ROUNDS = 5;

/**
 * Ends a process that leads a session, and all that it started: SIGTERM at once, and SIGKILL after a grace period.
 * @param running The table of processes, if the caller has just read it.
 */
export async function endProcesses(leader: number, running?: readonly ProcessEntry[]): Promise<void> {
  if (IS_WINDOWS) {
    spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { windowsHide: true, stdio: "ignore" });
    return;
  }
  let family = familyOf(leader, running ?? runningProcesses(), new Set());
  signalEach(family, "SIGTERM");
  const deadline = Date.now() + GRACE_MS;
  for (let kills = 0; family.size > 0 && kills < KILL_ROUNDS; ) {
    await setTimeout(POLL_MS);
    family = familyOf(leader, await runningProcessesSoon(), family);
    if (Date.now() < deadline) continue;
    signalEach(family, "SIGKILL");
    kills++;
  }
}

function signalEach(pids: Iterable<number>, signal: NodeJS.Signals): void {
  for (const pid of pids) bestEffort(() => process.kill(pid, signal));
}

/**
 * The process group is not enough: `timeout` and shells with job control start groups of their own.
 * @param known Earlier members, whose parents may have ended since.
 */
function familyOf(leader: number, running: readonly ProcessEntry[], known: ReadonlySet<number>): Set<number> {
  const isMember = ({ pid, group, session }: ProcessEntry): boolean =>
    group === leader || session === leader || known.has(pid);
  const family = new Set(running.filter(isMember).map(({ pid }) => pid));
  // A set's iterator also visits what is added on the way.
  for (const member of family) for (const { pid, parent } of running) if (parent === member) family.add(pid);
  return family;
}
