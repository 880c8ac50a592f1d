import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { Call } from "../call.ts";
import { endProcesses, IS_WINDOWS } from "./end-processes.ts";
import { Output } from "./output.ts";
import { runningProcessesSoon } from "./process-table.ts";
import { startWatchdog, unwatch, watch } from "./watchdog.ts";

export interface Launch {
  program: string;
  args: readonly string[];
  cwd: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number | undefined;
  /** For a wrapper that prints this and the exit code after all output. */
  endMark?: string;
  /** For cmd.exe, which takes its line unquoted: both streams come as `stdout`, in the order of their arrival. */
  isWindowsShell?: boolean;
  /** Takes standard error a line at a time, which is then not kept. */
  onErrorLine?: (line: string) => void;
}

export interface Ran {
  stdout: string;
  stderr: string;
  /** `null` if it was stopped, or a signal ended it. */
  exitCode: number | null;
  /** Why the output may not be whole. `unseen`: the wrapper ended, and never told of the command's end. */
  stopped?: "timeout" | "cancelled" | "overflow" | "unseen" | undefined;
  limits: { timeoutMs: number; maxBytes: number };
}

const DEFAULT_TIMEOUT_MS = 120_000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const PROGRESS_MS = 1000;
/** How long the output may stay open after the program's end, held by a process that got away. */
const DRAIN_MS = 1000;
/** Just under what the system takes as one argument. */
const MAX_ARGUMENT_BYTES = IS_WINDOWS ? 8000 : 128_000;

/** Runs a program without input or terminal. All that it started ends with it. Rejects if it cannot start. */
export async function run(call: Call, launch: Launch): Promise<Ran> {
  const { program, args, cwd, env, timeoutMs = DEFAULT_TIMEOUT_MS, endMark, isWindowsShell, onErrorLine } = launch;
  call.signal.throwIfAborted();
  checkArguments(args);
  const maxBytes = call.config(cwd).maxInputBytes;
  startWatchdog();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: !IS_WINDOWS,
    windowsHide: true,
    windowsVerbatimArguments: isWindowsShell,
  });
  if (child.pid === undefined) throw (await once(child, "error"))[0];
  const { pid } = child;
  watch(pid);

  const [stdout, stderr] = [new Output(endMark), new Output()];
  const closed = once(child, "close");
  const started = Date.now();
  let bytes = 0;
  let finish: (stopped?: Ran["stopped"]) => void;
  const finished = new Promise<Ran["stopped"]>((resolve) => {
    finish = resolve;
  });
  const collectIn = (output: Output) => (chunk: Buffer) => {
    if (stdout.markedCode !== undefined || bytes > maxBytes) return;
    output.add(chunk);
    bytes += chunk.length;
    if (stdout.markedCode !== undefined) finish();
    else if (bytes > maxBytes) finish("overflow");
  };
  child.stdout.on("data", collectIn(stdout));
  if (onErrorLine) createInterface({ input: child.stderr }).on("line", onErrorLine);
  else child.stderr.on("data", collectIn(isWindowsShell ? stdout : stderr));
  child.on("exit", () => finish());
  let ending: Promise<void> | undefined;
  const cancel = (): void => {
    // At once, since the server may be about to exit.
    ending = endProcesses(pid);
    finish("cancelled");
  };
  call.signal.addEventListener("abort", cancel);
  const timeout = setTimeout(() => finish("timeout"), Math.min(timeoutMs, MAX_TIMER_MS));
  const progress = setInterval(
    () => call.progress(`${Math.round((Date.now() - started) / 1000)} s, ${bytes} bytes of output`),
    PROGRESS_MS,
  );

  const interrupted = await finished;
  clearTimeout(timeout);
  clearInterval(progress);
  call.signal.removeEventListener("abort", cancel);
  // On Windows, a process that has ended leads to none of its children, and its number may be another's by now.
  if (!IS_WINDOWS) await (ending ?? endProcesses(pid, await runningProcessesSoon()));
  else if (interrupted) await (ending ?? endProcesses(pid));
  unwatch(pid);
  await Promise.race([closed, drained()]);
  child.stdout.destroy();
  child.stderr.destroy();

  // The last of the output may come after the exit.
  const isMarked = stdout.markedCode !== undefined;
  const overflow = !isMarked && bytes > maxBytes ? "overflow" : undefined;
  // A wrapper's own exit code says nothing of the command's.
  const unseen = !isMarked && endMark ? "unseen" : undefined;
  const stopped = interrupted ?? overflow ?? unseen;
  const exitCode = stopped ? null : (stdout.markedCode ?? child.exitCode);
  return { stdout: stdout.text, stderr: stderr.text, exitCode, stopped, limits: { timeoutMs, maxBytes } };
}

/** Waits until all that an ended program wrote has been read, though something else may hold its pipes open. */
async function drained(): Promise<void> {
  await sleep(DRAIN_MS, undefined, { ref: false });
  // A busy server may have read nothing in that time. Timers run before Node reads its pipes, and this runs after.
  await setImmediate();
}

function checkArguments(args: readonly string[]): void {
  for (const argument of args) {
    const bytes = Buffer.byteLength(argument);
    if (bytes > MAX_ARGUMENT_BYTES)
      throw new Error(
        `Nothing was run: a command or argument has ${bytes} bytes, and the limit is ${MAX_ARGUMENT_BYTES}. Put the long text in a file.`,
      );
    if (argument.includes("\0")) throw new Error("Nothing was run: a command or argument cannot hold a NUL character.");
  }
}

export function statusOf({ exitCode, stopped, limits }: Ran): string {
  if (stopped === "timeout") return `[stopped: timed out after ${limits.timeoutMs} ms]`;
  if (stopped === "overflow")
    return `[stopped: more than ${limits.maxBytes} bytes of output. If it is meant to print that much, redirect it to a file]`;
  if (stopped === "cancelled") return "[stopped: cancelled]";
  if (stopped === "unseen")
    return "[exit code unknown: the shell was ended before it gave one, so the output may be incomplete]";
  return exitCode === null ? "[ended by a signal]" : `[exit code ${exitCode}]`;
}
