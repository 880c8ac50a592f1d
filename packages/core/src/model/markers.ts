import type { Omission } from "../plan/plan.ts";
import type { Fold, PrefixHoist } from "./edits.ts";
import type { ProfileInfo } from "./profile.ts";
import type { LineRange } from "./types.ts";

/** Recognises text that tof has already filtered. */
export const FOOTER_PATTERN = /\[tof: \d+→\d+ lines, /;

/** The most lines that a reader can be asked to count back. */
export const MAX_PERIOD = 8;

const where = ({ from, to }: LineRange): string => (to - from === 1 ? `line ${to}` : `lines ${from + 1}-${to}`);

export function omissionMarker(omission: Omission): string {
  const reasons = new Set(omission.parts.map(({ reason }) => reason));
  return `[tof: ${[...reasons].join(", ")}, ${where(omission)}]`;
}

/** The model sees no line numbers, so a fold says what repeats in terms of the lines above it. */
export function foldMarker({ from, to, source }: Fold): string {
  const period = from - source;
  if ((to - from) % period !== 0 || period > MAX_PERIOD)
    return `[tof: goes on as it did above, ${where({ from, to })}]`;
  const what = period === 1 ? "line" : `${period} lines`;
  return `[tof: ${what} above ×${(to - source) / period}, ${where({ from: source, to })}]`;
}

export function prefixMarker(prefix: PrefixHoist): string {
  if (prefix.label === "") return trimMarker("timestamps", prefix);
  return `[tof: prefix of ${where(prefix)}${prefix.hasTimestamps ? ", without timestamps" : ""}] ${prefix.label.trim()}`;
}

export const PREFIX_END = "[tof: end of prefix]";

export const trimMarker = (reason: string, range: LineRange): string => `[tof: without ${reason}, ${where(range)}]`;

export const cutMarker = (characters: number, line: number): string =>
  `[tof: ${characters} more characters, line ${line + 1}]`;

export interface Footer {
  linesIn: number;
  linesOut: number;
  profiles: readonly ProfileInfo[];
  recoverCommand: string;
  /** Where the whole original is more than the runtime would show: how many of its first lines fit. */
  linesThatFit: number | undefined;
}

/** The command stands last and bare, so that it can be copied to the end of the line. */
export function footerLine({ linesIn, linesOut, profiles, recoverCommand, linesThatFit }: Footer): string {
  const by = profiles.map(({ name, version }) => `${name}@${version}`).join(" ");
  const recovery =
    linesThatFit === undefined
      ? `original: ${recoverCommand}`
      : `original, in parts: ${recoverCommand} --lines 1-${linesThatFit}`;
  return `[tof: ${linesIn}→${linesOut} lines, ${by}] ${recovery}`;
}

/** Whether a line of `text` is one of tof's markers or footers. */
export const holdsMarker = (text: string): boolean => text.startsWith("[tof: ") || text.includes("\n[tof: ");
