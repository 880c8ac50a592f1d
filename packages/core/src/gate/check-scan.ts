import { isSignal, withoutEscapes } from "../model/recognisers/signal.ts";
import type { Candidate } from "./candidate.ts";

const RETURN = /\r|\x1b\[[01]?G/;
/** A word, and not a number's unit. */
const WORD = /(?<![\p{L}\p{N}])\p{L}[\p{L}\p{N}]{3,}/gu;

/** The scan may remove escape codes, and frames that hold no signal and no word which the line does not still show. */
export function checkScan({ original, lines, protection }: Candidate): string | undefined {
  if (lines.source === original) return undefined;
  const [raw, shown] = [original.split("\n"), lines.source.split("\n")];
  if (raw.length !== shown.length) return "the scan changed the number of lines";
  for (const [line, before] of raw.entries()) {
    const after = shown[line] as string;
    if (before === after) continue;
    if (protection.placeOf(line) === "sensitive") return `the scan changed line ${line + 1}, which is held`;
    const visible = withoutEscapes(after);
    if (withoutEscapes(before) === visible) continue;
    if (!protection.canRecover) return `the scan took text from line ${line + 1}, which cannot be recovered`;
    const frames = framesOf(before.replace(/\r$/, ""));
    if (frames.length === 0) return `the scan changed the text of line ${line + 1}`;
    const kept = before.split(/[\r\b]|\x1b\[[01]?G/).at(-1) ?? "";
    if (!visible.includes(withoutEscapes(kept).trim())) return `the scan dropped the last frame of line ${line + 1}`;
    if (frames.some((frame) => saysMore(frame, visible))) return `an overwritten frame on line ${line + 1} says more`;
  }
  return undefined;
}

/** What a return or backspaces may have drawn over. */
function framesOf(line: string): string[] {
  const pieces = line.split(/([\b]+)/);
  const erased = pieces.flatMap((piece, at) => (at % 2 === 1 ? [pieces[at - 1]?.slice(-piece.length) ?? ""] : []));
  return [...erased, ...line.split(RETURN).slice(0, -1)].map(withoutEscapes);
}

function saysMore(frame: string, visible: string): boolean {
  const isLost = (text: string): boolean => !visible.includes(text);
  return (frame.match(WORD) ?? []).some(isLost) || (isSignal(frame) && isLost(frame.trim()));
}
