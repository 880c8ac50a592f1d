import { countLines, Lines, reportsTrouble } from "@tof/core/internal";
import type { Call } from "../call.ts";
import { RECOVER_TOOL } from "../tool.ts";

/** Room for the markers. */
const RESERVED_BYTES = 600;
const MAX_QUOTED_LENGTH = 400;

/** The text, or of one that is too long, its start, its end, the errors between them, and a handle for the whole. */
export function capped(call: Call, text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const bytes = Buffer.from(text);
  const share = Math.floor((maxBytes - RESERVED_BYTES) / 5);
  const start = bytes.toString("utf8", 0, 2 * share).replace(/\ufffd$/, "");
  const end = bytes.toString("utf8", bytes.length - 2 * share).replace(/^\ufffd{1,3}/, "");
  const head = start.slice(0, start.lastIndexOf("\n") + 1) || `${start}\n`;
  const tail = end.slice(end.indexOf("\n") + 1) || end;
  const lines = new Lines(text);
  const from = lines.lineAt(Math.min(head.length, start.length));
  const to = lines.lineAt(text.length - tail.length - 1) + 1;
  const stored = call.views(call.cwd).store(text);
  const rest =
    stored.kind === "stored"
      ? `original: ${RECOVER_TOOL} ${stored.handle}`
      : `The rest could not be stored: ${stored.detail}`;
  const errors = errorsIn(lines, from, to, share);
  return [
    `${head}[tof: capped, lines ${from + 1}-${to}${errors.length > 0 ? "; errors among them follow" : ""}]`,
    ...(errors.length > 0 ? [...errors, "[tof: end of the capped part]"] : []),
    tail.replace(/\n$/, ""),
    `[tof: capped at ${Math.ceil(maxBytes / 1000)} KB, of ${bytes.length} bytes in ${countLines(text)} lines] ${rest}`,
  ].join("\n");
}

function errorsIn(lines: Lines, from: number, to: number, maxBytes: number): string[] {
  const found = new Map<string, string>();
  let left = maxBytes;
  for (let line = from; line < to; line++) {
    const text = lines.whole(line).slice(0, MAX_QUOTED_LENGTH).toWellFormed();
    if (found.has(text) || !reportsTrouble(text)) continue;
    const numbered = `${line + 1}: ${text}`;
    left -= Buffer.byteLength(numbered) + 1;
    if (left < 0) return [...found.values(), `[tof: more errors from line ${line + 1} on]`];
    found.set(text, numbered);
  }
  return [...found.values()];
}
