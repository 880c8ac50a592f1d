export interface Selection {
  /** First and last line, counted from 1, as markers give them. */
  lines?: { first: number; last: number } | undefined;
  /** Plain text, not a pattern. Each matching line is printed after its number. */
  grep?: string | undefined;
}

/** Reads `10-40`, `10-` or `10`. */
export function parseRange(text: string): NonNullable<Selection["lines"]> {
  const [, from, dash, to] = /^(\d+)(?:(-)(\d+)?)?$/.exec(text.replaceAll(" ", "")) ?? [];
  const range = { first: Number(from), last: Number(dash ? (to ?? Number.POSITIVE_INFINITY) : from) };
  if (range.first >= 1 && range.last >= range.first) return range;
  throw new RangeError("Give lines as a range such as 10-40, counted from 1.");
}

const COLOUR = /\x1b\[[0-9;]{0,64}m/g;

/** A part of an original. Without `grep`, the text is exactly as it was. */
export function selectLines(text: string, { lines, grep }: Selection): string {
  if (!lines && grep === undefined) return text;
  const skipped = (lines?.first ?? 1) - 1;
  const range = text.split(/(?<=\n)/).slice(skipped, lines?.last);
  if (grep === undefined) return range.join("");
  // The agent searches for what it saw, which was without colour codes.
  const matches = (line: string): boolean => line.includes(grep) || line.replace(COLOUR, "").includes(grep);
  return range.map((line, at) => (matches(line) ? `${skipped + at + 1}:${line.replace(/\n?$/, "\n")}` : "")).join("");
}
