import { countLines, Lines, reportsTrouble } from "@tof/core/internal";
import type { Call } from "../call.ts";
import { RECOVER_TOOL } from "../tool.ts";

/** Room for the markers. */
const RESERVED_BYTES = 600;
const RESERVED_LINES = 10;
const MAX_QUOTED_LENGTH = 400;

/** The text, or of one that is too long, its start, its end, the errors between them, and a handle for the whole. */
export function capped(call: Call, text: string, maxBytes: number, maxLines = Number.POSITIVE_INFINITY): string {
  const size = { bytes: Buffer.byteLength(text), lines: countLines(text) };
  if (size.bytes <= maxBytes && size.lines <= maxLines) return text;
  // The start and the end get two fifths each, and the errors one.
  const fifth = {
    bytes: Math.floor((maxBytes - RESERVED_BYTES) / 5),
    lines: Math.floor((maxLines - RESERVED_LINES) / 5),
  };
  const lines = new Lines(text);
  const keptLines = Math.min(2 * fifth.lines, lines.count);
  const start = firstBytes(text.slice(0, lines.start(keptLines)), 2 * fifth.bytes);
  const end = lastBytes(text.slice(lines.start(lines.count - keptLines)), 2 * fifth.bytes);
  const head = start.slice(0, start.lastIndexOf("\n") + 1) || `${start}\n`;
  const tail = end.slice(end.indexOf("\n") + 1) || end;
  const from = lines.lineAt(Math.min(head.length, start.length));
  const to = lines.lineAt(text.length - tail.length - 1) + 1;
  const stored = call.views(call.cwd).store(text);
  const rest =
    stored.kind === "stored"
      ? `original: ${RECOVER_TOOL} ${stored.handle}`
      : `The rest could not be stored: ${stored.detail}`;
  const errors = errorsIn(lines, from, to, fifth);
  const limit = size.bytes > maxBytes ? `${Math.ceil(maxBytes / 1000)} KB` : `${maxLines} lines`;
  return [
    `${head}[tof: capped, lines ${from + 1}-${to}${errors.length > 0 ? "; errors among them follow" : ""}]`,
    ...(errors.length > 0 ? [...errors, "[tof: end of the capped part]"] : []),
    tail.replace(/\n$/, ""),
    `[tof: capped at ${limit}, of ${size.bytes} bytes in ${size.lines} lines] ${rest}`,
  ].join("\n");
}

/** Without a character that would be cut in two. */
const firstBytes = (text: string, count: number): string =>
  Buffer.from(text.slice(0, count))
    .toString("utf8", 0, count)
    .replace(/\ufffd$/, "");

const lastBytes = (text: string, count: number): string =>
  Buffer.from(text.slice(-count))
    .subarray(-count)
    .toString()
    .replace(/^\ufffd{1,3}/, "");

function errorsIn(lines: Lines, from: number, to: number, room: { bytes: number; lines: number }): string[] {
  const found = new Map<string, string>();
  let left = room.bytes;
  for (let line = from; line < to; line++) {
    const text = lines.whole(line).slice(0, MAX_QUOTED_LENGTH).toWellFormed();
    if (found.has(text) || !reportsTrouble(text)) continue;
    const numbered = `${line + 1}: ${text}`;
    left -= Buffer.byteLength(numbered) + 1;
    if (left < 0 || found.size >= room.lines) return [...found.values(), `[tof: more errors from line ${line + 1} on]`];
    found.set(text, numbered);
  }
  return [...found.values()];
}
