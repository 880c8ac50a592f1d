/** Finds files' text by what it looks like, since a script can print a file by any means. */

import type { Lines } from "../lines/lines.ts";
import type { LineRange } from "../model/types.ts";
import { markSpokenLines } from "./reports.ts";
import { FITS_IN_FILE, type Sign, signOf } from "./signs.ts";

/** What the call and the other finders say of the output. */
interface Hints {
  /** Lines that say where they stand are a search's hits. */
  searches: boolean;
  /** JSON and HTML are a server's answer. */
  liftsAnswers: boolean;
  /** What is known to be a diff already. */
  diffs: readonly LineRange[];
}

interface Stretch extends LineRange {
  signs: number;
}

/** As `nl`, `cat -n`, `grep -n` or a script's own loop put it in front of a line. */
const LINE_NUMBER = /^ *\d{1,7}(?: ?[|│]|[\t→ ]|[:-](?!\d)|\. |$)/;
const HIT_NUMBER = /^ *\d{1,7}[\t:]/;
const PLACED_HIT = /^(?:(?:[A-Z]:)?[^\s:./]*[./][^\s:]*[:-]|\d+[:-])/;
const LABEL = /^ *\w+: /;
const PAGE_START = /^\s*<(?:!doctype html|html\b)/i;
const PAGE_END = /<\/html>/i;

const MIN_SIGNS = 2;
/** How many lines that do not fit in a file, as in a long string, may stand between a sign and the one before it. */
const REACH: Record<Sign, number> = { source: 3, setting: 3, answer: 3, prose: 60 };
/** A line's start and end say all that its middle would. */
const MAX_EXAMINED = 400;

export function findContents(lines: Lines, hints: Hints): LineRange[] {
  const excluded = findKnownLines(lines, hints);
  const reaches = findSigns(lines, excluded, hints.liftsAnswers);
  if (!reaches) return [];
  markSpokenLines(lines, excluded);
  const stretches = joinSigns(lines, reaches, excluded).filter((stretch) => isFile(lines, stretch));
  return bridge(stretches).map((stretch) => widen(lines, stretch, excluded));
}

/** 1 for each line of a diff, a search's hits or a fetched page, whose scripts and styles are part of it. */
function findKnownLines(lines: Lines, { searches, liftsAnswers, diffs }: Hints): Uint8Array {
  const known = new Uint8Array(lines.count);
  for (const { from, to } of diffs) known.fill(1, from, to);
  let isInPage = false;
  for (let line = 0; (searches || liftsAnswers) && line < lines.count; line++) {
    const text = lines.whole(line);
    isInPage ||= liftsAnswers && PAGE_START.test(text);
    if (isInPage || (searches && PLACED_HIT.test(text))) known[line] = 1;
    isInPage &&= !PAGE_END.test(text);
  }
  return known;
}

/** For each line that is a sign, its `REACH`. Nothing, if no line is one. */
function findSigns(lines: Lines, known: Uint8Array, liftsAnswers: boolean): Uint8Array | undefined {
  let reaches: Uint8Array | undefined;
  for (let line = 0; line < lines.count; line++) {
    const sign = known[line] || lines.indent(line) < 0 ? undefined : signOf(bodyOf(lines, line));
    if (!sign || (liftsAnswers && sign === "answer") || (sign === "setting" && repeatsLabel(lines, line))) continue;
    reaches ??= new Uint8Array(lines.count);
    reaches[line] = REACH[sign];
  }
  return reaches;
}

/** The line without its number and indentation, and without the middle of a long one. */
function bodyOf(lines: Lines, line: number): string {
  const whole = lines.whole(line).trim();
  const text = whole.length > MAX_EXAMINED ? whole.slice(0, MAX_EXAMINED) + whole.slice(-3) : whole;
  const isDigit = text.charCodeAt(0) >= 48 && text.charCodeAt(0) <= 57;
  return isDigit && isNumbered(lines, line) ? text.replace(LINE_NUMBER, "").trimStart() : text;
}

/** A count, as in `30 pass`, looks like a line's number, but its neighbours do not count on from it. */
function isNumbered(lines: Lines, line: number): boolean {
  const text = lines.whole(line);
  if (!LINE_NUMBER.test(text)) return false;
  const numberOf = (at: number): number => Number.parseInt(lines.whole(at), 10);
  return (
    HIT_NUMBER.test(text) || numberOf(line - 1) === numberOf(line) - 1 || numberOf(line + 1) === numberOf(line) + 1
  );
}

/** `Generated: a.ts` above `Generated: b.ts` is a program's list: no YAML has one key twice. */
function repeatsLabel(lines: Lines, line: number): boolean {
  const label = LABEL.exec(lines.whole(line))?.[0];
  return label !== undefined && (lines.startsWith(line - 1, label) || lines.startsWith(line + 1, label));
}

function fitsInFile(lines: Lines, line: number): boolean {
  return lines.indent(line) !== 0 || FITS_IN_FILE.test(lines.whole(line)) || isNumbered(lines, line);
}

/** Signs with little between them that a file would not have. */
function joinSigns(lines: Lines, reaches: Uint8Array, excluded: Uint8Array): Stretch[] {
  const stretches: Stretch[] = [];
  for (let line = 0; line < lines.count; line++) {
    const reach = reaches[line];
    if (!reach || excluded[line]) continue;
    const last = stretches.at(-1);
    if (last && isPassable(lines, { from: last.to, to: line }, excluded, reach)) {
      last.to = line + 1;
      last.signs++;
    } else stretches.push({ from: line, to: line + 1, signs: 1 });
  }
  return stretches;
}

function isPassable(lines: Lines, { from, to }: LineRange, excluded: Uint8Array, maxStrangers: number): boolean {
  let strangers = 0;
  for (let line = from; line < to; line++) {
    if (excluded[line] || (!fitsInFile(lines, line) && ++strangers > maxStrangers)) return false;
  }
  return true;
}

function isFile(lines: Lines, { from, signs }: Stretch): boolean {
  const isMinified = lines.end(from) - lines.start(from) > MAX_EXAMINED && signOf(bodyOf(lines, from)) !== "prose";
  return signs >= MIN_SIGNS || isMinified;
}

/** A file can quote a log or a traceback. So a gap is part of it, unless it is longer than the evidence around it. */
function bridge(stretches: readonly Stretch[]): Stretch[] {
  const bridged: Stretch[] = [];
  for (const stretch of stretches) {
    const last = bridged.at(-1);
    if (last && stretch.from - last.to <= last.signs + stretch.signs) {
      last.to = stretch.to;
      last.signs += stretch.signs;
    } else bridged.push({ ...stretch });
  }
  return bridged;
}

/** Takes in the comments, data and closing lines on either side, and a shorter rest up to the output's edge. */
function widen(lines: Lines, { from, to }: LineRange, excluded: Uint8Array): LineRange {
  const belongs = (line: number): boolean => excluded[line] === 0 && fitsInFile(lines, line);
  while (belongs(from - 1)) from--;
  while (belongs(to)) to++;
  const isRest = (rest: LineRange): boolean =>
    rest.to - rest.from <= to - from && !excluded.subarray(rest.from, rest.to).includes(1);
  return {
    from: isRest({ from: 0, to: from }) ? 0 : from,
    to: isRest({ from: to, to: lines.count }) ? lines.count : to,
  };
}
