export interface Selection {
  /** First and last line, counted from 1, as markers give them. */
  lines?: { first: number; last: number } | undefined;
  /** Plain text, not a pattern. Each matching line is printed after its number. */
  grep?: string | undefined;
  /** More texts like `grep`. A line matches if it holds any of them. */
  anyOf?: readonly string[] | undefined;
  ignoreCase?: boolean | undefined;
  /** How many lines to show before and after each match. As in grep, they have `-` after their number. */
  context?: number | undefined;
}

/** Reads `10-40`, `10-` or `10`. */
export function parseRange(text: string): NonNullable<Selection["lines"]> {
  const [, from, dash, to] = /^(\d+)(?:(-)(\d+)?)?$/.exec(text.replaceAll(" ", "")) ?? [];
  const range = { first: Number(from), last: Number(dash ? (to ?? Number.POSITIVE_INFINITY) : from) };
  if (range.first >= 1 && range.last >= range.first) return range;
  throw new RangeError("Give lines as a range such as 10-40, counted from 1.");
}

const COLOUR = /\x1b\[[0-9;]{0,64}m/g;

/** A part of an original. Without a text to search for, it is exactly as it was. */
export function selectLines(text: string, selection: Selection): string {
  const { lines, grep, anyOf = [], ignoreCase = false, context = 0 } = selection;
  const sought = grep === undefined ? anyOf : [grep, ...anyOf];
  if (!lines && sought.length === 0) return text;
  const first = lines?.first ?? 1;
  const range = text.split(/(?<=\n)/).slice(first - 1, lines?.last);
  if (sought.length === 0) return range.join("");

  const isMatch = range.map(holdsAny(sought, ignoreCase));
  const rows: string[] = [];
  let next = 0;
  for (let match = isMatch.indexOf(true); match >= 0; match = isMatch.indexOf(true, match + 1)) {
    const from = Math.max(next, match - context);
    if (context > 0 && rows.length > 0 && from > next) rows.push("--\n");
    next = Math.min(range.length, match + context + 1);
    for (const [offset, line] of range.slice(from, next).entries()) {
      const at = from + offset;
      rows.push(`${first + at}${isMatch[at] ? ":" : "-"}${line}${line.endsWith("\n") ? "" : "\n"}`);
    }
  }
  return rows.join("");
}

function holdsAny(texts: readonly string[], ignoreCase: boolean): (line: string) => boolean {
  const folded = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  const sought = texts.map(folded);
  const holds = (line: string): boolean => sought.some((text) => line.includes(text));
  // The agent searches for what it saw, which was without colour codes.
  return (line) => holds(folded(line)) || (line.includes("\x1b") && holds(folded(line.replace(COLOUR, ""))));
}
