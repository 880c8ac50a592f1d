/** The parts of a failure's report that another failure with the same cause prints too. */
import type { SharedPart } from "../../../model/edits.ts";
import { indentOf } from "../../../model/text.ts";
import { EXPECTED, RECEIVED } from "../describe-failure.ts";

/** Its numbers are positions in the report's `details`. */
export interface Part {
  what: SharedPart;
  /** These go only together, and only if an earlier report has just the same. */
  lines: number[];
  /** Arguments, locals and earlier errors among those lines. Each goes with them only if it too is the same. */
  values?: number[];
  /** Too slight for a marker of its own, so it goes only beside another part. */
  isMinor?: boolean;
  /** The runner's frames around a test. They go only with the rest of the traceback. */
  isOuter?: boolean;
  /** The heading that stays above it. The marker stands below that, and is for this part alone. */
  under?: string;
}

/** Where two parts overlap, the first is tried first. */
export type PartReader = (details: readonly string[], name: string) => Part[];

/** What a runner's profile tells `same-cause`. */
export interface CauseFormat {
  partsOf: PartReader;
  /** Finds a shorter name within a test's, for a marker to use where no other test has it. */
  shortName?: RegExp;
  /** For a heading whose `reportStart` does not capture a name that tells it from others. */
  nameIn?(heading: string): string | undefined;
}

export const positions = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);

export const inOrder = (lines: number[]): number[] => lines.sort((a, b) => a - b);

export const matching = (details: readonly string[], pattern: RegExp): number[] =>
  details.flatMap((text, at) => (pattern.test(text) ? at : []));

export const isBlank = (text = ""): boolean => indentOf(text) < 0;

/** The positions from `from` to `to`, without the blank lines at either end. */
export function trimmed(details: readonly string[], from: number, to: number): number[] {
  while (from < to && isBlank(details[from])) from++;
  while (to > from && isBlank(details[to - 1])) to--;
  return positions(from, to);
}

/** The position of the first line that matches, or else the report's end. */
export function firstOrEnd(details: readonly string[], pattern: RegExp): number {
  const at = details.findIndex((text) => pattern.test(text));
  return at < 0 ? details.length : at;
}

/** What a test printed or logged, in sections that each begin with a `heading`: all of them, or else each alone. */
export function capturedParts(details: readonly string[], heading: RegExp, end: number): Part[] {
  const starts = positions(0, end).filter((at) => heading.test(details[at] ?? ""));
  const sections = starts.map(
    (start, at): Part => ({
      what: "captured output",
      lines: trimmed(details, start + 1, starts[at + 1] ?? end),
      under: details[start],
    }),
  );
  return [{ what: "captured output", lines: trimmed(details, starts[0] ?? end, end) }, ...sections];
}

const ERROR_LINE = /^(?:E {3})? *[\w.$]{0,200}(?:Error|Exception)(?: \[\w{1,60}\])?: /;
const ASSERTION = /\b(?:assert|expect)/i;
const DIFF_LINE = /^(?:E {3})? *[-+?](?!-{8})/;
const ADVICE = /^(?:E {3})? *(?:Jest failed to parse a file|\(Background on this error)/;
/** As SQLAlchemy and Jest divide a long message. */
const BLOCK_START = /^(?:E {3})? *(?:\[(?:SQL|parameters): |\(Background on this error|Details:$)/;

/** The blocks of an error's message that follow its first line. Compared values are never among them. */
export function messageParts(details: readonly string[], firstLine: number, end: number): Part[] {
  const rest = positions(firstLine + 1, end);
  const comparesValues = (text: string): boolean => DIFF_LINE.test(text) || EXPECTED.test(text) || RECEIVED.test(text);
  if (ASSERTION.test(details[firstLine] ?? "") || details.slice(firstLine + 1, end).some(comparesValues)) return [];
  const isError = (at: number): boolean => ERROR_LINE.test(details[at] ?? "");
  const starts = rest.filter(
    (at) => at === firstLine + 1 || isError(at) || isError(at - 1) || BLOCK_START.test(details[at] ?? ""),
  );
  return starts.flatMap((start, at): Part[] => {
    const lines = isError(start) ? [] : trimmed(details, start, starts[at + 1] ?? end);
    return [{ what: ADVICE.test(details[lines[0] ?? -1] ?? "") ? "advice" : "error details", lines }];
  });
}
