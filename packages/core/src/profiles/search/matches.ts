/** Finds where an agent's pattern matches. JavaScript's own engine could take any time over it, and RE2 cannot. */
import { RE2JS } from "re2js";

export type Span = [start: number, end: number];

/** The matches in one line, or nothing once the result's share of work is spent. */
export type MatchFinder = (text: string) => Span[] | undefined;

const MAX_PATTERN_LENGTH = 2000;
/** For one result: characters read, times the size of the compiled pattern. */
const MAX_STEPS = 60_000_000;

const MAY_SPAN_LINES = /\\n|\n|\\s\\S|\\S\\s|\(\?[a-z]{0,5}s/;
const UNBOUNDED = /[*+]|,\}/;
const PART = /\[\^?\]?(?:\[:\w{1,9}:\]|\\.|[^\]\\]){0,200}\]|\\.|[*+?}]\?|\^/g;
const WORD_CHARACTERS = String.raw`\pL\pN_`;

/** There is none for a pattern that RE2 cannot run, such as one with a look-ahead. */
export function matchFinder(patterns: readonly string[]): MatchFinder | undefined {
  const given = patterns.join("|");
  if (patterns.includes("") || given === "" || given.length > MAX_PATTERN_LENGTH || MAY_SPAN_LINES.test(given))
    return undefined;
  const compiled = compile(patterns.map(widened).join("|"));
  if (!compiled) return undefined;
  const mayReadAhead = UNBOUNDED.test(given);
  let steps = 0;
  return (text) => {
    const matcher = compiled.matcher(text);
    const matches: Span[] = [];
    // With `*`, the search for each match may read to the line's end.
    const canAfford = (from: number): boolean => {
      if (from === 0 || mayReadAhead) steps += (text.length - from) * compiled.programSize();
      return steps <= MAX_STEPS;
    };
    while (canAfford(matches.at(-1)?.[1] ?? 0)) {
      if (!matcher.find()) return matches;
      // An empty match says nothing of where to look.
      if (matcher.start() === matcher.end()) return undefined;
      matches.push([matcher.start(), matcher.end()]);
    }
    return undefined;
  };
}

/**
 * Matches wherever the search did, whatever its options: in either case, in any script, and with a path before the
 * line's start. `U` makes each match as short as it can be, so that `a.*b` does not take in the whole line.
 */
function widened(pattern: string): string {
  const isAscii = !/[^\0-\x7f]/.test(pattern);
  const wide = pattern.replace(PART, (part) => {
    if (part.startsWith("[")) return part.replace(/\\./g, (escaped) => (escaped === "\\w" ? WORD_CHARACTERS : escaped));
    if (part === "\\w") return `[${WORD_CHARACTERS}]`;
    if (part === "^" || part === "\\A") return "";
    if (part === "\\b") return isAscii ? part : "";
    // A word's edge to grep, and a plain character to others.
    if (part === "\\<" || part === "\\>") return `${part.charAt(1)}?`;
    return part.startsWith("\\") ? part : part.charAt(0);
  });
  // Ignoring case would narrow `[^a-z]`.
  return pattern.includes("[^") ? `(?Ui:${wide})|(?U:${wide})` : `(?Ui:${wide})`;
}

function compile(pattern: string): RE2JS | undefined {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
}
