/** A runtime cuts a long output before tof sees it, and leaves a notice in the text. These are known by their words. */
import { byteLength } from "../model/text.ts";
import type { LineRange } from "../model/types.ts";
import { Lines } from "./lines.ts";

export interface CutNotice {
  /** The notice, and the lines that the cut went through. No format can be read in them. */
  broken: LineRange[];
  /** Where the middle was thrown away and saved nowhere. */
  loss?: Loss;
}

interface Loss {
  characters: number;
  /** The runtime stopped reading first, so the second half is not the output's end. */
  lacksEnd: boolean;
}

const CUES = ["truncated", "ull output", "Output too large"];
const LOST_MIDDLE = /\n\n\.\.\. \[(\d{1,9}) characters truncated\] \.\.\.\n\n/;
const OTHER_NOTICES = [
  /^\.\.\.output truncated\.\.\.\n\nFull output saved to: .+/,
  /^(?:<persisted-output>\n)?Output too large [^\n]{1,80}aved to: .+/,
  /^\[[Ss]howing .{1,200} [Ff]ull output(?::| saved to) .{1,4096}\]$/m,
  /^\.\.\. \[\d{1,9} lines truncated\] \.\.\.$/m,
  /…\d{1,9} (?:tokens|chars) truncated…/,
];

/** A profile asks once for each job or task of an output. */
const found = new WeakMap<Lines, CutNotice | undefined>();

export function findCutNotice(lines: Lines): CutNotice | undefined {
  if (!found.has(lines)) found.set(lines, lines.mentions(CUES) ? searchIn(lines) : undefined);
  return found.get(lines);
}

/** For an output that is not yet read as lines. Most have no notice, and need not be. */
export const findCutNoticeInText = (text: string): CutNotice | undefined =>
  CUES.some((cue) => text.includes(cue)) ? searchIn(new Lines(text)) : undefined;

function searchIn(lines: Lines): CutNotice | undefined {
  const { source, count } = lines;
  const linesOf = (start: number, end: number): LineRange => ({ from: lines.lineAt(start), to: lines.lineAt(end) + 1 });

  const middle = LOST_MIDDLE.exec(source);
  if (middle && isInTheMiddle(middle, source)) {
    const characters = Number(middle[1]);
    const lacksEnd = stopsAtLimit(source.replace(LOST_MIDDLE, ""), characters);
    const seam = linesOf(middle.index, middle.index + middle[0].length);
    return { broken: lacksEnd ? [seam, { from: count - 1, to: count }] : [seam], loss: { characters, lacksEnd } };
  }
  for (const pattern of [LOST_MIDDLE, ...OTHER_NOTICES]) {
    const notice = pattern.exec(source);
    if (notice) return { broken: [linesOf(notice.index, notice.index + notice[0].length - 1)] };
  }
  return undefined;
}

export const isBroken = ({ broken }: CutNotice, line: number): boolean =>
  broken.some(({ from, to }) => from <= line && line < to);

/** The runtime keeps two equal halves. Anywhere else, the words are a part of what a program printed. */
const isInTheMiddle = ({ index }: RegExpExecArray, text: string): boolean => Math.abs(index / text.length - 0.5) < 0.1;

/** How many bytes of a failed command are read: by default, and at the most that a user can set. */
const READ_LIMITS = [30_000, 150_000];
const USER_LIMIT_STEP = 10_000;
/** White space is trimmed from what was read. */
const TRIMMED = 60;
/** The lost middle may hold characters of several bytes although the halves have none. */
const UNSEEN_BYTES = 600;

/** Whether the output, had it been whole, was just as long as a limit. Its bytes are estimated from the halves. */
function stopsAtLimit(halves: string, missing: number): boolean {
  const characters = halves.length + missing;
  const estimatedExtra = missing * (byteLength(halves) / halves.length - 1);
  const leastBytes = byteLength(halves) + missing;
  const mostBytes = leastBytes + 3 * estimatedExtra + UNSEEN_BYTES;
  if (READ_LIMITS.some((limit) => leastBytes <= limit + TRIMMED && limit <= mostBytes)) return true;
  const roundLimit = Math.round(characters / USER_LIMIT_STEP) * USER_LIMIT_STEP;
  return roundLimit > Math.min(...READ_LIMITS) && Math.abs(characters - roundLimit) <= TRIMMED;
}
