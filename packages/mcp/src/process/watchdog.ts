/** Ends the commands that still run when the server has gone, even if it was killed. */
import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { IS_WINDOWS } from "./end-processes.ts";

/** Each line lists the running commands. The input closes with the server, and only then is a Node started. */
const SCRIPT = `while read -r line; do leaders=$line; done
[ -z "$leaders" ] || exec "$0" -e "$1" "$2" $leaders`;
const END_EACH = "for (const pid of process.argv.slice(2)) require(process.argv[1]).endProcesses(Number(pid))";

const leaders = new Set<number>();
let input: Socket | undefined;

function start(): Socket {
  const watchdog = spawn("/bin/sh", ["-c", SCRIPT, process.execPath, END_EACH, __filename], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const restartLater = (): void => {
    input = undefined;
  };
  watchdog.on("error", restartLater).on("exit", restartLater).unref();
  return (watchdog.stdin as Socket).on("error", restartLater).unref();
}

/** Before a command starts, since the server could be killed in the time that this takes. */
export function startWatchdog(): void {
  if (!IS_WINDOWS) input ??= start();
}

function report(): void {
  input?.write(`${[...leaders].join(" ")}\n`);
}

export function watch(leader: number): void {
  leaders.add(leader);
  report();
}

export function unwatch(leader: number): void {
  leaders.delete(leader);
  report();
}
