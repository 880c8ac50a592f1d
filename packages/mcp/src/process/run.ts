import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { bestEffort } from "@tof/pipeline";
import { settingsAt } from "../answer/settings.ts";
import type { Call } from "../tool.ts";

export interface Launch {
  program: string;
  args: readonly string[];
  cwd: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number | undefined;
  /** For a wrapper that prints this and the exit code after all output, and ends itself when its input closes. */
  endMark?: string;
}

export interface Ran {
  stdout: string;
  stderr: string;
  /** `null` if a signal ended it. */
  exitCode: number | null;
  stopped?: "timeout" | "cancelled" | "overflow" | undefined;
  limits: { timeoutMs: number; maxBytes: number };
}

const DEFAULT_TIMEOUT_MS = 120_000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const PROGRESS_MS = 1000;
/** How long the output may stay open after the program's end, held by a process that left its group. */
const DRAIN_MS = 1000;
const IS_WINDOWS = process.platform === "win32";

/** Runs a program without a shell, input or terminal. Its whole process group ends with it. Rejects if it cannot start. */
export function run(
  call: Call,
  { program, args, cwd, env, timeoutMs = DEFAULT_TIMEOUT_MS, endMark }: Launch,
): Promise<Ran> {
  call.signal.throwIfAborted();
  const maxBytes = settingsAt(call.host, cwd).config.maxInputBytes;
  const child = spawn(program, args, {
    ...{ cwd, env: { ...process.env, ...env }, detached: !IS_WINDOWS, windowsVerbatimArguments: program === "cmd.exe" },
    stdio: [endMark ? "pipe" : "ignore", "pipe", "pipe"],
  });
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const started = Date.now();
  let bytes = 0;
  let stopped: Ran["stopped"];
  let tail = "";
  let isMarked = false;
  const stop = (why: Ran["stopped"]): void => {
    if (!isMarked) stopped ??= why;
    endGroup(child);
  };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.on("data", (chunk: Buffer) => {
      if (isMarked || stopped === "overflow") return;
      chunks[name].push(chunk);
      bytes += chunk.length;
      if (endMark && name === "stdout") {
        tail = tail.slice(-2 * endMark.length) + chunk.toString("latin1");
        isMarked = new RegExp(`${endMark}\\d+\n`).test(tail);
      }
      if (isMarked || bytes > maxBytes) stop("overflow");
    });
  }
  const cancel = (): void => stop("cancelled");
  call.signal.addEventListener("abort", cancel);
  const timers = [
    setTimeout(() => stop("timeout"), Math.min(timeoutMs, MAX_TIMER_MS)),
    setInterval(
      () => call.progress(`${Math.round((Date.now() - started) / 1000)} s, ${bytes} bytes of output`),
      PROGRESS_MS,
    ),
  ];
  child.on("exit", () => {
    endGroup(child);
    timers.push(setTimeout(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()), DRAIN_MS));
  });
  return new Promise<Ran>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => {
      const output = Buffer.concat(chunks.stdout).toString();
      const end = endMark && isMarked ? output.lastIndexOf(endMark) : output.length;
      const exitCode = endMark && isMarked ? Number.parseInt(output.slice(end + endMark.length), 10) : status;
      const stderr = Buffer.concat(chunks.stderr).toString();
      resolve({
        stdout: output.slice(0, end),
        stderr,
        exitCode: stopped ? null : exitCode,
        stopped,
        limits: { timeoutMs, maxBytes },
      });
    });
  }).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    call.signal.removeEventListener("abort", cancel);
  });
}

function endGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (!IS_WINDOWS) bestEffort(() => process.kill(-pid, "SIGKILL"));
  else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
}

export function statusOf({ exitCode, stopped, limits }: Ran): string {
  if (stopped === "timeout") return `[stopped: timed out after ${limits.timeoutMs} ms]`;
  if (stopped === "overflow")
    return `[stopped: more than ${limits.maxBytes} bytes of output. If it is meant to print that much, redirect it to a file]`;
  if (stopped === "cancelled") return "[stopped: cancelled]";
  return exitCode === null ? "[ended by a signal]" : `[exit code ${exitCode}]`;
}
