import { mightBeTrouble } from "../model/text.ts";
import { withoutColour } from "./colour.ts";

/** A carriage return, or the escape that moves the cursor to the first column. */
const RETURN = /(\r|\x1b\[[01]?G)/;
const PROGRESS =
  /\d ?%|\d ?\/ ?\d|[\u2800-\u28ff█░▒▓━]|^\s*[-\\|/](?:\s|$)|\d ?[kKMG]i?B\b|\[[=#> -]{5}|\d:\d\d:\d\d|--:--/;
const TOTALS = /\d (?:tests? )?(?:pass|skip)/;

/** Removes from one line the progress frames that a terminal would have drawn over. */
export function withoutOverwritten(line: string): string {
  const parts = (line.includes("\b") ? withoutErased(line) : line).split(RETURN);
  const last = parts.findLastIndex((part, at) => at % 2 === 0 && withoutColour(part).trim() !== "");
  if (last < 0) return "";
  let shown = "";
  for (let at = 0; at < last; at += 2) {
    if (!isProgress(withoutColour(parts[at] as string))) shown += `${parts[at]}${parts[at + 1]}`;
  }
  return shown + parts[last];
}

/** A carriage return also ends lines in old files and can hide an error, so only what looks like progress goes. */
function isProgress(frame: string): boolean {
  return (
    frame.trim() === "" || (frame.length < 400 && PROGRESS.test(frame) && !mightBeTrouble(frame) && !TOTALS.test(frame))
  );
}

function withoutErased(line: string): string {
  let shown = "";
  for (const [, text = "", backspaces = ""] of line.matchAll(/([^\b]*)([\b]*)/g)) {
    const keep = Math.max(0, text.length - backspaces.length);
    const erased = text.slice(keep);
    const splitsCharacter = /^[\udc00-\udfff]/.test(erased);
    const isFrame = backspaces !== "" && !erased.includes("\x1b") && !splitsCharacter && isProgress(erased);
    // An erased span may begin inside a word, and so hold a part of one that reports trouble.
    shown +=
      isFrame && !/[a-z]{2}/i.test(text.slice(Math.max(0, keep - 1), keep + 1))
        ? text.slice(0, keep)
        : text + backspaces;
  }
  return shown;
}
