import { clip } from "../../model/edits.ts";
import { NO_MATCH } from "../../model/markers.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { quietStretches } from "../long-lines.ts";
import { linesWhere } from "../shapes.ts";
import { quotesMessage } from "../tests/roles.ts";
import { matchFinder, type Span } from "./matches.ts";

/** No one wrote a longer line by hand. It is minified code, or data. */
const LONG_HIT = 1000;
/** How much stays at the line's start, and on each side of a match. */
const SURROUNDINGS = 200;
const MIN_CLIP = 300;

/** A hit's number, after its path or the word `Line`. */
const NUMBERED_HIT = /^(?: {2}Line |(?:[A-Z]:)?[^\s:"]{1,400}:)?\d+:/;
const NUMBERED_CONTEXT = /^(?:(?:[A-Z]:)?[^\s:"]{1,400}-)?\d+-(?!\d\d-\d)/;
/** Context was asked for, and may be a paragraph of prose. */
const LONG_CONTEXT = 5000;

/** Of a very long hit, the start stays, and the text around every match. */
export const longHits: Profile = {
  name: "long-hits",
  version: 2,
  level: "normal",
  *claim(input: ProfileInput): Iterable<Claim> {
    const { lines, isSearchHit } = input;
    const long = linesWhere(lines, (line) => isSearchHit(line) && lines.end(line) - lines.start(line) > LONG_HIT);
    const patterns = long.length > 0 ? patternsOf(input) : [];
    const findMatches = matchFinder(patterns);
    for (const line of long) {
      const text = lines.whole(line);
      const matches = findMatches?.(text);
      if (!matches || (matches.length === 0 && !isSurelyOfSearch(text))) continue;
      const landmarks = matches.flatMap((match) => landmarksOf(match, text, patterns));
      // Near a match in a log, any word of trouble may be what the search was for.
      const isTrouble = matches.length === 0 || isMinified(text) ? quotesMessage : reportsTrouble;
      const offset = lines.start(line);
      const spans = gapsBetween(text, landmarks)
        .flatMap(([start, end]) => quietStretches(lines, offset + start, offset + end, isTrouble))
        .filter(([start, end]) => end - start >= MIN_CLIP);
      const reason = matches.length > 0 ? "text far from a match" : NO_MATCH;
      if (spans.length > 0) yield clip(line, spans.flat(), "detail", reason);
    }
  },
};

/** A search tool may have been told to take its pattern literally. */
function patternsOf({ result, command }: ProfileInput): readonly string[] {
  const pattern = result.input?.pattern;
  if (pattern === undefined) return command.searchPatterns;
  return [...new Set([pattern, pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")])];
}

/** A hit has no match when the runtime clipped it before that. Any other such line may be another program's. */
const isSurelyOfSearch = (text: string): boolean =>
  NUMBERED_HIT.test(text) || (text.length > LONG_CONTEXT && NUMBERED_CONTEXT.test(text));

/** Code has a call or a statement every few words. Prose and logs do not. */
const isMinified = (text: string): boolean => (text.slice(0, LONG_HIT).match(/[;(]\S/g)?.length ?? 0) >= 20;

/** A match of `a.*b.*c` can be as long as the line. Of such a one, the ends stay, and the words that were searched for. */
function landmarksOf([start, end]: Span, text: string, patterns: readonly string[]): Span[] {
  if (end - start <= LONG_HIT) return [[start, end]];
  const words = patterns.flatMap((pattern) => pattern.replace(/\\./g, " ").match(/\w{3,}/g) ?? []);
  const inner = words.length > 0 ? [...text.slice(start, end).matchAll(new RegExp(words.join("|"), "gi"))] : [];
  return [[start, start], ...inner.map(({ index }): Span => [start + index, start + index]), [end, end]];
}

function gapsBetween(text: string, landmarks: readonly Span[]): Span[] {
  const gaps: Span[] = [];
  let shownTo = (NUMBERED_HIT.exec(text) ?? NUMBERED_CONTEXT.exec(text))?.[0].length ?? text.indexOf(":");
  shownTo += SURROUNDINGS;
  for (const [start, end] of landmarks) {
    if (start - SURROUNDINGS > shownTo) gaps.push([shownTo, start - SURROUNDINGS]);
    shownTo = Math.max(shownTo, end + SURROUNDINGS);
  }
  return shownTo < text.length ? [...gaps, [shownTo, text.length]] : gaps;
}
