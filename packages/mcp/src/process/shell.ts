import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import type { Call } from "../call.ts";
import { IS_WINDOWS } from "./end-processes.ts";
import { type Launch, type Ran, run } from "./run.ts";

export interface ShellCommand {
  command: string;
  cwd: string;
  timeoutMs?: number | undefined;
  /** A script that bash reads before the command. It finds the user's own in TOF_BASH_ENV. */
  startupFile?: string;
}

export interface ShellRun extends Ran {
  command: string;
  cwd: string;
}

/**
 * `cat` gives both streams one real pipe: they keep their order, and `/dev/stderr` can be opened. It ignores SIGTERM,
 * so that a program can still print while it cleans up.
 * The mark tells where the output ends, though a process in the background may hold the pipe open.
 */
const WRAPPER = `{ "$0" -c "$1"; printf '%s%s\\n' "$2" $?; } 2>&1 | { trap '' TERM; exec cat; }`;

type Shell = Omit<Launch, "cwd">;

function posixShell({ command, startupFile }: ShellCommand): Shell {
  const endMark = `tof-end-${randomBytes(12).toString("hex")}-`;
  // Agents write for bash.
  const shell = existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh";
  // `/bin/sh` does not read BASH_ENV, even where it is bash.
  const readsStartup = startupFile && shell === "/bin/bash";
  const env = readsStartup ? { BASH_ENV: startupFile, TOF_BASH_ENV: process.env.BASH_ENV } : {};
  return { program: "/bin/sh", args: ["-c", WRAPPER, shell, command, endMark], endMark, env };
}

function windowsShell({ command }: ShellCommand): Shell {
  const line = command.trim();
  if (line.includes("\n"))
    throw new Error("Nothing was run: cmd.exe would run only the first line. Join the lines with &&, or use a script.");
  return { program: process.env.ComSpec ?? "cmd.exe", args: ["/d", "/s", "/c", `"${line}"`], isWindowsShell: true };
}

export async function runShell(call: Call, shellCommand: ShellCommand): Promise<ShellRun> {
  const { command, cwd, timeoutMs } = shellCommand;
  const shell = IS_WINDOWS ? windowsShell(shellCommand) : posixShell(shellCommand);
  const ran = await run(call, { ...shell, cwd, timeoutMs });
  // The command may have changed it.
  call.forgetConfig();
  return { ...ran, stdout: ran.stdout + ran.stderr, stderr: "", command, cwd };
}
