import type { CommandFacts, CommandHold } from "../model/command.ts";
import { MARKER_START } from "../model/markers.ts";
import { countLines } from "../model/text.ts";
import type { Level, Settings, ToolResult } from "../model/types.ts";

export type Hold = CommandHold | "too-large" | "binary" | "interrupted" | "already-filtered" | "not-strict";

/** The engine's memory grows with the lines as well as the bytes. */
const MAX_LINES = 500_000;

const hasTooManyLines = (text: string): boolean => text.length > MAX_LINES && countLines(text) > MAX_LINES;

/** Without NUL, the mark that a decoder leaves for invalid bytes, or half a surrogate pair. */
function isText(text: string, isAscii: boolean): boolean {
  if (isAscii) return !text.includes("\0");
  return !/[\0\ud800-\udfff\ufffd]/.test(text) || (!/[\0\ufffd]/.test(text) && text.isWellFormed());
}

/** Why this result may not be touched at all, if there is a reason. */
export function holdOf(result: ToolResult, bytes: number, command: CommandFacts, settings: Settings): Hold | undefined {
  const { stdout } = result;
  // `strict` knows no regions: there, any reason to hold back covers the whole output.
  const byCommand = settings.level === "strict" ? command.hold : command.wholeHold;
  if (byCommand) return byCommand;
  if (result.interrupted) return "interrupted";
  if (bytes > settings.maxInputBytes || hasTooManyLines(stdout)) return "too-large";
  if (!isText(stdout, bytes === stdout.length)) return "binary";
  // No reader could tell such text from a marker of this run.
  if (stdout.includes(MARKER_START)) return "already-filtered";
  return meetsLevel(result, command, settings.level) ? undefined : "not-strict";
}

function meetsLevel({ exitCode, stderr }: ToolResult, command: CommandFacts, level: Level): boolean {
  return level !== "strict" || (command.isSimple && exitCode === 0 && !stderr);
}
