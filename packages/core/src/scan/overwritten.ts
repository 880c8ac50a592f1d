import { mightBeTrouble } from "../model/text.ts";
import { withoutColour } from "./colour.ts";

/** A carriage return, or the escape that moves the cursor to the first column. */
const RETURN = /(\r|\x1b\[[01]?G)/;

const PROGRESS_SIGNS = {
  percent: /\d ?%/,
  count: /(?<![\d/])\d{1,12} ?\/ ?\d{1,12}(?![\d/])/,
  glyph: /[\u2800-\u28ff█░▒▓━]/,
  spinner: /^\s*[-\\|/](?:\s|$)/,
  size: /\d ?[kKMG]i?B\b/,
  bar: /\[[=#> -]{5}/,
  // curl's meter has three times in a row.
  timeLeft: /--:--|\d:\d\d:\d\d +\d{1,2}:\d\d:\d\d/,
};
const PROGRESS = new RegExp(
  Object.values(PROGRESS_SIGNS)
    .map(({ source }) => source)
    .join("|"),
);
const TOTALS = /\d (?:tests? )?(?:pass|skip)/;
const MAX_FRAME_LENGTH = 400;

/** Names, which may hold digits. Units are not among them: a bar's change as it goes. */
const WORD = /(?<![\p{L}\p{N}])\p{L}[\p{L}\p{N}]*/gu;
const UNIT = /^(?:[kKMGT]?i?B|[kMG]|it|m?s|eta|ETA)$/;
/** What tqdm's bar ends in. Anything after it was printed by the program. */
const GLUED_TO_BAR = /(?:it\/s|s\/it)(?:, [^\]]{0,300})?\]\s*\S/;

/** Whether `later` is the same bar as `frame`: it repeats every word, and only the figures may differ. */
export function isRedrawnBy(frame: string, later: string): boolean {
  const repeated = new Set(later.match(WORD));
  return !GLUED_TO_BAR.test(frame) && (frame.match(WORD) ?? []).every((word) => repeated.has(word) || UNIT.test(word));
}

/** Removes from one line the frames that the same bar drew over. */
export function withoutOverwritten(line: string): string {
  const parts = (line.includes("\b") ? withoutErased(line) : line).split(RETURN);
  const shown: string[] = [];
  /** The nearest later frame that stays. */
  let later: string | undefined;
  for (let at = parts.length - 1; at >= 0; at -= 2) {
    const frame = withoutColour(parts[at] as string);
    if (frame.trim() === "" || (later !== undefined && isProgress(frame) && isRedrawnBy(frame, later))) continue;
    shown.push(later === undefined ? (parts[at] as string) : `${parts[at]}${parts[at + 1]}`);
    later = frame.slice(0, 2 * MAX_FRAME_LENGTH);
  }
  return shown.reverse().join("");
}

/** A carriage return also ends records and can hide an error, so only what looks like progress goes. */
function isProgress(frame: string): boolean {
  return frame.length < MAX_FRAME_LENGTH && PROGRESS.test(frame) && !mightBeTrouble(frame) && !TOTALS.test(frame);
}

function withoutErased(line: string): string {
  const pieces = [...line.matchAll(/([^\b]*)([\b]*)/g)];
  let shown = "";
  for (const [at, [, text = "", backspaces = ""]] of pieces.entries()) {
    const keep = Math.max(0, text.length - backspaces.length);
    const erased = text.slice(keep);
    const splitsCharacter = /^[\udc00-\udfff]/.test(erased);
    const splitsWord = /[\p{L}\p{N}]{2}/u.test(text.slice(Math.max(0, keep - 1), keep + 1));
    const later = pieces[at + 1]?.[1] ?? "";
    const isFrame = erased.trim() === "" || (later !== "" && isProgress(erased) && isRedrawnBy(erased, later));
    const goes = isFrame && !erased.includes("\x1b") && !splitsCharacter && !splitsWord;
    shown += goes ? text.slice(0, keep) : text + backspaces;
  }
  return shown;
}
