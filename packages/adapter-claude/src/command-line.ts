/** Claude Code's command line, which can bring hooks and switch its transcript off where no file shows that. */
import { readFileSync } from "node:fs";
import { bestEffort } from "@tof/adapter-kit/hook";

function readCommandLine(pid: string): string {
  if (process.platform === "linux") return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  // Loaded only here, since it would slow every start.
  const { execFileSync } = require("node:child_process") as typeof import("node:child_process");
  if (process.platform !== "win32") return execFileSync("ps", ["-ww", "-o", "args=", "-p", pid], { encoding: "utf8" });
  const query = `(Get-CimInstance Win32_Process -Filter ProcessId=${pid}).CommandLine`;
  return execFileSync("powershell", ["-NoProfile", "-Command", query], { encoding: "utf8" });
}

/** It never changes, and off Linux reading it starts a program. */
const byPid = new Map<string, string>();

/** "" where no Claude Code started this process, and `undefined` where its command line cannot be read. */
export function commandLineOf(pid: string | undefined): string | undefined {
  if (pid === undefined || !/^\d+$/.test(pid)) return "";
  const line = byPid.get(pid) ?? bestEffort(() => readCommandLine(pid));
  if (line !== undefined) byPid.set(pid, line);
  return line;
}
