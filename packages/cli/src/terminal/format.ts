import { quote } from "@tof/adapter-kit";
import type { Paths } from "@tof/pipeline";
import { plain } from "./print.ts";

export const count = (n: number, noun: string): string => `${n.toLocaleString("en-US")} ${noun}${n === 1 ? "" : "s"}`;

export function size(bytes: number): string {
  if (bytes < 10_000) return count(bytes, "byte");
  return bytes < 1_000_000 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

/** A path as people write it, and as a shell still reads it. */
export function shortPath(path: string, { home }: Paths): string {
  return plain(path.startsWith(`${home}/`) ? `~/${quote(path.slice(home.length + 1))}` : quote(path));
}
