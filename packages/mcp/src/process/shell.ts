import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import type { ShellRun } from "../answer/filtered.ts";
import type { Call } from "../tool.ts";
import { type Launch, run } from "./run.ts";

/**
 * The first part ends the group when the server's end of the input closes, even if the server was killed.
 * `cat` gives both streams one real pipe: they keep their order, and `/dev/stderr` can be opened.
 * The mark tells where the output ends, though a process in the background may hold the pipe open.
 */
const WRAPPER = `exec 3<&0 </dev/null
{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 &
exec 3<&-
{ "$0" -c "$1"; printf '%s%s\\n' "$2" $?; } 2>&1 | cat`;

function launchOf(command: string): Pick<Launch, "program" | "args" | "endMark"> {
  if (process.platform === "win32") return { program: "cmd.exe", args: ["/d", "/s", "/c", `"(${command}) 2>&1"`] };
  const endMark = `tof-end-${randomBytes(12).toString("hex")}-`;
  // Agents write for bash.
  const shell = existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh";
  return { program: "/bin/sh", args: ["-c", WRAPPER, shell, command, endMark], endMark };
}

export async function runShell(
  call: Call,
  command: string,
  cwd: string,
  timeoutMs: number | undefined,
): Promise<ShellRun> {
  const ran = await run(call, { ...launchOf(command), cwd, timeoutMs });
  return { ...ran, stdout: ran.stdout + ran.stderr, command, cwd };
}
