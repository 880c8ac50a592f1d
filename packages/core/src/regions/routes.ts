/** A file is a file by any route. These are the routes that only the call gives away, since plain text has no look. */

import type { Lines } from "../lines/lines.ts";
import type { Segment } from "../model/command.ts";
import { isFileUrl } from "../model/file-urls.ts";
import type { ToolResult } from "../model/types.ts";
import { markSpokenLines } from "./reports.ts";

export type ToolCall = Pick<ToolResult, "tool" | "name" | "input">;

const WORD_FOR_FILE =
  /^(?:read|cat|files?|filesystem|fs|blobs?|raw|contents?|source|resource|download|snippets?|gists?|symbols?)$/i;
/** At `_` and `-`, and within `readFile`. */
const BETWEEN_WORDS = /[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/;

/** Whether a tool other than the shell returns a file, by its kind, its name, or the path or URL that it was given. */
export function returnsFile({ tool, name, input }: ToolCall): boolean {
  if (tool !== "web" && tool !== "mcp") return tool === "read";
  if (input?.url) return isFileUrl(input.url);
  return (
    tool === "mcp" && (!!input?.path || (name ?? "").split(BETWEEN_WORDS).some((word) => WORD_FOR_FILE.test(word)))
  );
}

const DATA_FILE = /\.(?:[cpt]sv|tab|dat|txt|lst|list|jsonl|ndjson|md|rst|srt|vtt)$/i;
const BUILD_INPUT = /requirements|constraints|CMakeLists/;
const isDataFile = (path: string): boolean => DATA_FILE.test(path) && !BUILD_INPUT.test(path);

const PROGRESS_BAR = /\d%\||\[[=#> ]{10}|\r/;

/**
 * Whether a script may have printed the data file that it was given. One that works on the file instead mostly shows
 * it: it prints a log, a test run or a progress bar.
 */
export function mayPrintItsFile(lines: Lines, segments: readonly Segment[]): boolean {
  const getsDataFile = ({ prints, runsScripts, programs }: Segment): boolean =>
    prints === "words" && runsScripts && !!programs.at(-1)?.operands.some(isDataFile);
  if (!segments.some(getsDataFile)) return false;
  const spoken = new Uint8Array(lines.count);
  markSpokenLines(lines, spoken);
  const ownLines = spoken.filter((isSpoken, line) => isSpoken || PROGRESS_BAR.test(lines.whole(line))).length;
  return 2 * ownLines < lines.count;
}
