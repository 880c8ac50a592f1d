import { quotePath } from "@tof/adapter-kit";
import type { Paths } from "@tof/pipeline";
import { plain } from "./print.ts";

export const figure = (n: number): string => Math.round(n).toLocaleString("en-US");

export const count = (n: number, noun: string, plural = `${noun}s`): string =>
  `${figure(n)} ${n === 1 ? noun : plural}`;

export const size = (bytes: number): string => (Math.abs(bytes) < 10_000 ? count(bytes, "byte") : shortSize(bytes));

/** For a column of sizes. */
export function shortSize(bytes: number): string {
  if (Math.abs(bytes) < 1000) return `${Math.round(bytes)} B`;
  const [unit, scale] =
    Math.abs(bytes) < 999_950 ? ["kB", 1e3] : Math.abs(bytes) < 999_950_000 ? ["MB", 1e6] : ["GB", 1e9];
  return `${(bytes / scale).toFixed(1)} ${unit}`;
}

/** A number of tokens, as 3,420, 12.3k or 1.2M. */
export function tokens(n: number): string {
  if (Math.abs(n) < 10_000) return figure(n);
  const [unit, scale] = Math.abs(n) < 999_950 ? ["k", 1e3] : Math.abs(n) < 999_950_000 ? ["M", 1e6] : ["B", 1e9];
  return `${(n / scale).toFixed(1)}${unit}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 120_000) return `${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)} s`;
  return `${figure(ms / 60_000)} min`;
}

/** "a, b and c". */
export const listOf = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");

export const percent = (part: number, whole: number, decimals = 1): string =>
  whole === 0 ? "–" : `${((100 * part) / whole).toFixed(decimals)}%`;

export const shortPath = (path: string, { home }: Paths): string => plain(quotePath(path, home));
