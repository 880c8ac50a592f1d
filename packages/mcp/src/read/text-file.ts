import { isUtf8 } from "node:buffer";
import { statSync } from "node:fs";
import type { Lines } from "@tof/core/internal";
import { readRegularFile } from "@tof/pipeline";

export interface TextFile {
  text: string;
  /** Where it is not UTF-8. */
  encoding?: string;
}

const SAMPLED_BYTES = 512;

/** Throws with the reason why there is no text to show. */
export function readText(path: string, maxBytes: number): TextFile {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new Error(`${path} is a folder. List it with filtered_shell.`);
  if (!stats.isFile()) throw new Error(`${path} is not a regular file, but a pipe, socket or device.`);
  if (stats.size > maxBytes)
    throw new Error(
      `${path} is too large: ${stats.size} bytes, where the limit is ${maxBytes}. Search it with filtered_grep.`,
    );
  const file = decode(readRegularFile(path, maxBytes) ?? Buffer.alloc(0));
  if (file.text.includes("\0")) throw new Error(`${path} is a binary file of ${stats.size} bytes.`);
  return file;
}

/** Without its byte order mark. */
function decode(bytes: Buffer): TextFile {
  const order = utf16Order(bytes);
  if (order) return { text: new TextDecoder(order).decode(bytes), encoding: "UTF-16" };
  if (isUtf8(bytes)) return { text: new TextDecoder().decode(bytes) };
  return { text: bytes.toString("latin1"), encoding: "not UTF-8; read as Latin-1" };
}

/** By the byte order mark, or by Latin text in which every other byte is zero. */
function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  const mark = bytes.toString("hex", 0, 2);
  const sample = bytes.subarray(0, SAMPLED_BYTES);
  const isZeroAt = (parity: number): boolean =>
    sample.length >= 4 && sample.every((byte, at) => (at % 2 === parity ? byte === 0 : byte >= 9));
  if (mark === "fffe" || isZeroAt(1)) return "utf-16le";
  return mark === "feff" || isZeroAt(0) ? "utf-16be" : undefined;
}

export const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/));

export const numbered = (text: string, index: number): string => `${index + 1}:${text === "" ? "" : ` ${text}`}`;

/** @param last Counted from 0, like `first`. */
export const rangeLabel = (first: number, last: number): string =>
  first === last ? `${first + 1}` : `${first + 1}-${last + 1}`;

/** Lines counted from 0, without `to`. */
export interface Span {
  from: number;
  to: number;
}

/** More than any answer holds. It bounds the memory that a file of very short lines takes. */
export const MAX_SHOWN_LINES = 100_000;

export const whereToGoOn = (next: number): string =>
  `[tof: one read takes at most ${MAX_SHOWN_LINES} lines; for the rest, call again with start_line ${next + 1}]`;

/** The lines exactly as they are. */
export function numberedLines(lines: Lines, { from, to }: Span): string[] {
  const length = Math.min(to - from, MAX_SHOWN_LINES);
  const shown = Array.from({ length }, (_, at) => numbered(lines.whole(from + at), from + at));
  return from + length < to ? [...shown, whereToGoOn(from + length)] : shown;
}
