import { countLines, Lines, reportsTrouble } from "@tof/core";
import type { Call } from "../tool.ts";
import { type Source, store } from "./store.ts";

const MAX_ANSWER_BYTES = 200_000;
/** Room for the markers, and for the lines that a tool adds. */
const RESERVED_BYTES = 1000;
const MAX_QUOTED_LENGTH = 400;

/** The text, or of one that is too long, its start, its end, the errors between them, and a handle for the whole. */
export function capped(call: Call, source: Source, maxBytes = MAX_ANSWER_BYTES): string {
  if (Buffer.byteLength(source.raw) <= maxBytes) return source.raw;
  const bytes = Buffer.from(source.raw);
  const share = Math.floor((maxBytes - RESERVED_BYTES) / 5);
  const start = bytes.toString("utf8", 0, 2 * share).replace(/\ufffd$/, "");
  const end = bytes.toString("utf8", bytes.length - 2 * share).replace(/^\ufffd{1,3}/, "");
  const head = start.slice(0, start.lastIndexOf("\n") + 1) || `${start}\n`;
  const tail = end.slice(end.indexOf("\n") + 1) || end;
  const lines = new Lines(source.raw);
  const from = lines.lineAt(Math.min(head.length, start.length));
  const to = lines.lineAt(source.raw.length - tail.length - 1) + 1;
  const stored = store(call, source);
  const rest = "recovery" in stored ? `original: ${stored.recovery}` : `The rest could not be stored: ${stored.fault}`;
  const errors = errorsIn(lines, from, to, share);
  return [
    `${head}[tof: capped, lines ${from + 1}-${to}${errors.length > 0 ? "; errors among them follow" : ""}]`,
    ...(errors.length > 0 ? [...errors, "[tof: end of the capped part]"] : []),
    tail.replace(/\n$/, ""),
    `[tof: capped at ${maxBytes / 1000} KB, of ${bytes.length} bytes in ${countLines(source.raw)} lines] ${rest}`,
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
