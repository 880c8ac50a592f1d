import { quotePath } from "@tof/adapter-kit";
import type { Paths } from "@tof/pipeline";
import { plain } from "./print.ts";

export const figure = (n: number): string => Math.round(n).toLocaleString("en-US");

export const count = (n: number, noun: string): string => `${figure(n)} ${noun}${n === 1 ? "" : "s"}`;

export const size = (bytes: number): string => (Math.abs(bytes) < 10_000 ? count(bytes, "byte") : shortSize(bytes));

/** For a column of sizes. */
export function shortSize(bytes: number): string {
  if (Math.abs(bytes) < 1000) return `${Math.round(bytes)} B`;
  const [unit, scale] =
    Math.abs(bytes) < 999_950 ? ["kB", 1e3] : Math.abs(bytes) < 999_950_000 ? ["MB", 1e6] : ["GB", 1e9];
  return `${(bytes / scale).toFixed(1)} ${unit}`;
}

export const percent = (part: number, whole: number): string =>
  whole === 0 ? "–" : `${((100 * part) / whole).toFixed(1)}%`;

export const shortPath = (path: string, { home }: Paths): string => plain(quotePath(path, home));
