import { clip } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { quietStretches } from "../long-lines.ts";

/** No one wrote a longer line by hand. It is minified code, or data. */
const LONG_HIT = 1000;
/** How much stays at the line's start, and on each side of a match. */
const SURROUNDINGS = 200;
const MIN_CLIP = 300;

/** Of a very long hit, the start stays, and the text around every match. */
export const longHits: Profile = {
  name: "long-hits",
  version: 1,
  level: "normal",
  *claim({ lines, result, command, isSearchHit }: ProfileInput): Iterable<Claim> {
    const words = wordsOf(result?.input?.pattern ?? command.searchPatterns?.join("|") ?? "");
    for (let line = 0; words && line < lines.count; line++) {
      if (!isSearchHit(line) || lines.end(line) - lines.start(line) <= LONG_HIT) continue;
      const offset = lines.start(line);
      const spans = gapsBetween(lines.whole(line), words)
        .flatMap(([start, end]) => quietStretches(lines, offset + start, offset + end))
        .filter(([start, end]) => end - start >= MIN_CLIP);
      if (spans.length > 0) yield clip(line, spans.flat(), "detail", "text far from a match");
    }
  },
};

/**
 * Finds every word that the search spells out, without running the agent's pattern, which could take any time.
 * There is none if a match might hold no such word, or might run far from it.
 */
function wordsOf(pattern: string): RegExp | undefined {
  // To plain grep, `\|` is the sign that parts two branches, and `\+` or `\{` repeats.
  const extended = pattern.replace(/\\([|+?{])/g, "$1");
  // Escapes, classes, a group's flags and an optional letter spell nothing out.
  const literal = extended.replace(/\\s[*+]|\\.|\[[^\]]{0,200}\]|\(\?[:i]|\w\?/g, " ");
  if (/[*+?{]/.test(literal)) return undefined;
  const branches = literal.split("|").map((branch) => branch.match(/\w{3,}/g));
  return branches.every((words) => words !== null) ? new RegExp(branches.flat().join("|"), "gi") : undefined;
}

function gapsBetween(text: string, words: RegExp): [start: number, end: number][] {
  const matches = [...text.matchAll(words)].map(({ index, 0: { length } }) => ({ start: index, end: index + length }));
  const gaps: [number, number][] = [];
  let shownTo = text.indexOf(":") + SURROUNDINGS;
  for (const { start, end } of matches.length > 0 ? [...matches, { start: text.length + SURROUNDINGS, end: 0 }] : []) {
    const gapEnd = start - SURROUNDINGS;
    if (gapEnd > shownTo) gaps.push([shownTo, gapEnd]);
    shownTo = Math.max(shownTo, end + SURROUNDINGS);
  }
  return gaps;
}
