/** Finds files' text by what it looks like, since a script can print a file by any means. */

import type { Lines } from "../lines/lines.ts";
import type { LineRange } from "../model/types.ts";
import { findSpokenLines } from "./reports.ts";
import { FITS_IN_FILE, type Sign, signOf } from "./signs.ts";

export interface Circumstances {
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
const LINE_NUMBER = /^(\d{1,7})(?: ?[|│]|[\t:→ -]|\. |$)/;
const HIT_NUMBER = /^ *\d{1,7}[\t:](?!\d)/;
const PLACED_HIT = /^(?:(?:[A-Z]:)?[^\s:]*[./][^\s:]*[:-]|\d+[:-])/;
const LABEL = /^ *\w+: /;
const BLANK_OR_COMMENT = /^(?:$|[#*;%]|--)/;
const PAGE_START = /^\s*<(?:!doctype html|html\b)/i;
const PAGE_END = /<\/html>/i;

const MIN_SIGNS = 2;
/** Of a stretch's lines, comments aside, at least one in this many is a sign. */
const LINES_PER_SIGN = 8;
/** How many lines that do not fit in a file, as in a long string, may stand between two signs. */
const MAX_STRANGERS: Record<Sign, number> = { source: 3, answer: 3, prose: 30 };
/** A line's start and end say all that its middle would. */
const MAX_EXAMINED = 400;

export function findContents(lines: Lines, circumstances: Circumstances): LineRange[] {
  const signs = findSigns(lines, circumstances);
  if (signs.length === 0) return [];
  const excluded = findExcluded(lines, circumstances);
  const stretches = joinSigns(lines, signs, excluded).filter((stretch) => isFile(lines, stretch));
  return bridge(stretches).map((stretch) => widen(lines, stretch, excluded));
}

function bodyOf(lines: Lines, line: number): string {
  const whole = lines.whole(line).trim();
  const text = whole.length > MAX_EXAMINED ? whole.slice(0, MAX_EXAMINED) + whole.slice(-2) : whole;
  const isDigit = text.charCodeAt(0) >= 48 && text.charCodeAt(0) <= 57;
  return isDigit && isNumbered(lines, line) ? text.replace(LINE_NUMBER, "").trimStart() : text;
}

/** A count, as in `30 pass`, looks like a line's number, but its neighbours do not count on from it. */
function isNumbered(lines: Lines, line: number): boolean {
  const numberOf = (at: number): number => Number(LINE_NUMBER.exec(lines.whole(at).trimStart())?.[1]);
  const number = numberOf(line);
  return HIT_NUMBER.test(lines.whole(line)) || numberOf(line - 1) === number - 1 || numberOf(line + 1) === number + 1;
}

function findSigns(lines: Lines, { liftsAnswers, diffs }: Circumstances): [line: number, sign: Sign][] {
  const isDiff = new Uint8Array(lines.count);
  for (const { from, to } of diffs) isDiff.fill(1, from, to);
  const signs: [number, Sign][] = [];
  for (let line = 0; line < lines.count; line++) {
    const sign = isDiff[line] ? undefined : signOf(bodyOf(lines, line));
    if (sign && !(liftsAnswers && sign === "answer") && !repeatsLabel(lines, line)) signs.push([line, sign]);
  }
  return signs;
}

/** `Generated: a.ts` above `Generated: b.ts` is a program's list: no YAML has one key twice. */
function repeatsLabel(lines: Lines, line: number): boolean {
  const label = LABEL.exec(lines.whole(line))?.[0];
  return label !== undefined && (lines.startsWith(line - 1, label) || lines.startsWith(line + 1, label));
}

/** 1 for each line that is known to be something else. */
function findExcluded(lines: Lines, { searches, liftsAnswers, diffs }: Circumstances): Uint8Array {
  const excluded = findSpokenLines(lines);
  for (const { from, to } of diffs) excluded.fill(1, from, to);
  // A fetched page's scripts and styles are part of the page.
  let isInPage = false;
  for (let line = 0; (searches || liftsAnswers) && line < lines.count; line++) {
    const text = lines.whole(line);
    isInPage ||= liftsAnswers && PAGE_START.test(text);
    if (isInPage || (searches && PLACED_HIT.test(text))) excluded[line] = 1;
    isInPage &&= !PAGE_END.test(text);
  }
  return excluded;
}

function fitsInFile(lines: Lines, line: number): boolean {
  return lines.indent(line) !== 0 || FITS_IN_FILE.test(lines.whole(line)) || isNumbered(lines, line);
}

/** Signs with nothing between them that a file would not have. */
function joinSigns(lines: Lines, signs: readonly [number, Sign][], excluded: Uint8Array): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [line, sign] of signs) {
    if (excluded[line]) continue;
    const last = stretches.at(-1);
    if (last && isPassable(lines, { from: last.to, to: line }, excluded, MAX_STRANGERS[sign])) {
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

function isFile(lines: Lines, { from, to, signs }: Stretch): boolean {
  // A minified document is one line.
  if (signs < MIN_SIGNS) return signOf(bodyOf(lines, from)) !== "prose" && lines.whole(from).length > MAX_EXAMINED;
  let filled = 0;
  for (let line = from; line < to; line++) if (!BLANK_OR_COMMENT.test(bodyOf(lines, line))) filled++;
  return signs * LINES_PER_SIGN >= filled;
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
