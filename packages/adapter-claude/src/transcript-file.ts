import { existsSync } from "node:fs";
import type { Host } from "@tof/adapter-kit/hook";
import { commandLineOf } from "./command-line.ts";

/**
 * Whether Claude Code writes this conversation to disk. It names a path even where it does not, and a resumed
 * conversation has a file whether or not it is continued.
 */
export function isTranscriptKept(path: string | undefined, { env }: Host): boolean {
  if (!path || !existsSync(path) || env.CLAUDE_CODE_SKIP_PROMPT_HISTORY) return false;
  return commandLineOf(env.CLAUDE_PID)?.includes("--no-session-persistence") === false;
}
