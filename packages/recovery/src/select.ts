export interface Selection {
  /** First and last line, counted from 1, as markers give them. */
  lines?: { first: number; last: number } | undefined;
  /** The number that markers give the first line, where that is not 1. */
  firstNumber?: number | undefined;
  /** Plain text, not a pattern. Each matching line is printed after its number. */
  grep?: string | undefined;
  /** More texts like `grep`. A line matches if it holds any of them. */
  anyOf?: readonly string[] | undefined;
  ignoreCase?: boolean | undefined;
  /** How many lines to show before and after each match. As in grep, they have `-` after their number. */
  context?: number | undefined;
  /** For a reader that takes a page at a time. */
  maxRows?: number | undefined;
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
  const { lines, grep, anyOf = [], ignoreCase = false, context = 0, maxRows = Number.POSITIVE_INFINITY } = selection;
  const sought = grep === undefined ? anyOf : [grep, ...anyOf];
  const { firstNumber = 1 } = selection;
  const first = Math.max(lines?.first ?? firstNumber, firstNumber);
  const start = skipLines(text, 0, first - firstNumber);
  const length = (lines?.last ?? Number.POSITIVE_INFINITY) - first + 1;
  if (sought.length === 0) return text.slice(start, skipLines(text, start, Math.min(length, maxRows)));

  const range = text.slice(start, skipLines(text, start, length));
  const rows: string[] = [];
  for (const row of foundRows(range, first, holdsAny(sought, ignoreCase), context))
    if (rows.push(row) >= maxRows) break;
  return rows.join("");
}

/** The offset that many lines further on. Nothing is split, since an original may have millions of lines. */
function skipLines(text: string, from: number, count: number): number {
  let at = from;
  for (let line = 0; line < count && at < text.length; line++) at = text.indexOf("\n", at) + 1 || text.length;
  return at;
}

function* foundRows(
  text: string,
  first: number,
  isMatch: (line: string) => boolean,
  context: number,
): Iterable<string> {
  const lineAt = (offset: number): string => text.slice(offset, skipLines(text, offset, 1));
  const row = (number: number, mark: string, line: string): string =>
    `${number}${mark}${line}${line.endsWith("\n") ? "" : "\n"}`;
  /** The first line that has not been shown. */
  let next = { number: first, offset: 0 };
  let lastMatch: number | undefined;
  for (let number = first, offset = 0; offset < text.length; number++) {
    const line = lineAt(offset);
    offset += line.length;
    if (isMatch(line)) {
      const from = Math.max(next.number, number - context);
      if (context > 0 && lastMatch !== undefined && from > next.number) yield "--\n";
      let at = skipLines(text, next.offset, from - next.number);
      for (let above = from; above < number; above++, at = skipLines(text, at, 1)) yield row(above, "-", lineAt(at));
      lastMatch = number;
    } else if (lastMatch === undefined || number > lastMatch + context) continue;
    yield row(number, lastMatch === number ? ":" : "-", line);
    next = { number: number + 1, offset };
  }
}

function holdsAny(texts: readonly string[], ignoreCase: boolean): (line: string) => boolean {
  const folded = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  const sought = texts.map(folded);
  const holds = (line: string): boolean => sought.some((text) => line.includes(text));
  // The agent searches for what it saw, which was without colour codes.
  return (line) => holds(folded(line)) || (line.includes("\x1b") && holds(folded(line.replace(COLOUR, ""))));
}
