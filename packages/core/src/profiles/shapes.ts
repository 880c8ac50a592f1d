/** What profiles of different families have in common. */

import type { Lines } from "../lines/lines.ts";
import type { CommandFacts } from "../model/command.ts";
import { type Cut, cut, type Noise, omit } from "../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../model/profile.ts";
import { runsOf } from "../model/runs.ts";
import { reportsTrouble } from "../model/text.ts";
import type { LineRange } from "../model/types.ts";

export { runsOf };

export const all = (lines: Lines): LineRange => ({ from: 0, to: lines.count });

export function linesWhere(lines: Lines, holds: (line: number) => boolean): number[] {
  const found: number[] = [];
  for (let line = 0; line < lines.count; line++) if (holds(line)) found.push(line);
  return found;
}

/** One pattern for a line that is, from its start, any of these. */
export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);

/** Takes out a whole line under a marker that it shares with others, for noise that comes a line at a time. */
export const cutLine = (lines: Lines, line: number, noise: Noise, reason: string): Cut =>
  cut(line, [lines.start(line), lines.start(line + 1)], noise, reason);

/** The spans of a line's text that a global pattern matches. */
export function spansOf(lines: Lines, line: number, pattern: RegExp): number[] {
  const start = lines.textStart(line);
  return [...lines.text(line).matchAll(pattern)].flatMap(({ index, 0: { length } }) => [
    start + index,
    start + index + length,
  ]);
}

/** Whether a span can go without taking a message, or the rest of one that began just before it. */
export function isClearOfTrouble(lines: Lines, start: number, end: number, isTrouble = reportsTrouble): boolean {
  const from = Math.max(lines.start(lines.lineAt(start)), start - 160);
  const to = Math.min(lines.end(lines.lineAt(end - 1)), end + 24);
  return !isTrouble(lines.source.slice(from, Math.max(to, end)));
}

/** Whether the command picked the line out with `| grep`. */
export const isSought = ({ soughtWords }: CommandFacts, text: string): boolean =>
  soughtWords.some((word) => text.toLowerCase().includes(word));

export interface ProgressFormat extends Pick<Profile, "name" | "version" | "cues" | "hint"> {
  /** For the marker. */
  reason: string;
  /** A line that only says that work is going on: one pattern, or one for each kind of line, from its start. */
  progress: RegExp | Record<string, RegExp>;
  /**
   * A line that names a new package. A few are what the agent added; more are the lockfile read aloud.
   * One whose name, in group 1, is in the command always stays.
   */
  added?: RegExp;
  /** One of those that also says where the output below it comes from, and so stays above any. */
  introduces?: RegExp;
  /** Words in such a line that only sound like trouble. */
  harmless?: string;
}

const MAX_PROGRESS_LENGTH = 2000;
const FEW_PACKAGES = 10;

/** A profile for a tool whose progress is known line by line. */
export function defineProgress(format: ProgressFormat): Profile {
  const { reason, progress: kinds, added, introduces, harmless = "", ...info } = format;
  const progress = kinds instanceof RegExp ? kinds : anyOf(...Object.values(kinds));
  return {
    ...info,
    level: "normal",
    *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
      const isLike = (pattern: RegExp, line: number): boolean =>
        isUnclaimed(line) &&
        lines.end(line) - lines.textStart(line) <= MAX_PROGRESS_LENGTH &&
        pattern.test(lines.text(line)) &&
        !isSought(command, lines.text(line)) &&
        !reportsTrouble(lines.whole(line).replace(harmless, ""));
      const isAskedFor = (line: number): boolean => command.text.includes(added?.exec(lines.text(line))?.[1] ?? "");
      const additions = new Set(added ? linesWhere(lines, (line) => isLike(added, line) && !isAskedFor(line)) : []);
      const isProgress = (line: number): boolean =>
        isLike(progress, line) || (additions.size > FEW_PACKAGES && additions.has(line));
      const isBetween = (line: number): boolean =>
        isUnclaimed(line) && lines.text(line) === "" && isProgress(line - 1) && isProgress(line + 1);
      for (const { from, to } of runsOf(all(lines), (line) => isProgress(line) || isBetween(line))) {
        // The output's last line shows how far the work came.
        const end = to === lines.count || introduces?.test(lines.text(to - 1)) ? to - 1 : to;
        if (end > from) yield omit(from, end, "progress", reason);
      }
    },
  };
}
