import type { Lines } from "../lines/lines.ts";
import { characterBoundary, reportsTrouble } from "../model/text.ts";
import { isClearOfTrouble } from "./shapes.ts";

/** A long line is read in pieces of this size, so that signal within it keeps its surroundings. */
const PIECE = 200;

/** The stretches between two offsets of a line that are far from any word of trouble. */
export function quietStretches(
  lines: Lines,
  start: number,
  end: number,
  isTrouble = reportsTrouble,
): [start: number, end: number][] {
  const stretches: [number, number][] = [];
  for (let at = start; at + PIECE <= end; at += PIECE) {
    const isLast = at + 2 * PIECE > end;
    const [from, to] = [
      characterBoundary(lines.source, at),
      characterBoundary(lines.source, isLast ? end : at + PIECE),
    ];
    if (!isClearOfTrouble(lines, from, to, isTrouble)) continue;
    const last = stretches.at(-1);
    if (last?.[1] === from) last[1] = to;
    else stretches.push([from, to]);
  }
  return stretches;
}
