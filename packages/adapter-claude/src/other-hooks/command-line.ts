/** Hooks can also come from Claude Code's command line, where no settings file shows them. */
import { readFileSync } from "node:fs";
import { bestEffort } from "@tof/adapter-kit/hook";

/** With `--input-format`, the program that drives Claude Code can register hooks of its own. */
const BRINGS_HOOKS = /--(?:settings|managed-settings|plugin-dir|plugin-url|agents|input-format)\b/g;

function commandLineOf(pid: string): string {
  if (process.platform === "linux") return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  // Loaded only here, since it would slow every start.
  const { execFileSync } = require("node:child_process") as typeof import("node:child_process");
  if (process.platform !== "win32") return execFileSync("ps", ["-ww", "-o", "args=", "-p", pid], { encoding: "utf8" });
  const query = `(Get-CimInstance Win32_Process -Filter ProcessId=${pid}).CommandLine`;
  return execFileSync("powershell", ["-NoProfile", "-Command", query], { encoding: "utf8" });
}

export function commandLineHooks(pid: string | undefined): string[] {
  if (pid === undefined || !/^\d+$/.test(pid)) return [];
  const line = bestEffort(() => commandLineOf(pid));
  if (line === undefined) return ["whatever Claude Code's command line names, which cannot be read"];
  return (line.match(BRINGS_HOOKS) ?? []).map((option) => `whatever ${option} brings (Claude Code's command line)`);
}
