import { stripVTControlCharacters } from "node:util";
import { Lines, type Plan } from "@tof/core/internal";
import { type Drop, dropsOf, type Reason, takesWholeLines } from "@tof/pipeline";

export interface Piece {
  text: string;
  isDropped: boolean;
}

/** One line of the original, in the pieces that stay and go. */
export interface ListedLine {
  number: number;
  fate: "kept" | "edited" | "gone";
  pieces: Piece[];
  reason?: Reason | undefined;
  /** The line above has another reason, or none. */
  startsRun: boolean;
}

const COLOUR_CODES: Reason = { profile: "colour", kind: "pad", what: "colour codes" };
const OVERWRITTEN: Reason = { profile: "overwritten", kind: "cut", what: "overwritten text" };

export const MAX_LISTED_LINES = 50_000;

/** The original, line by line, up to the limit. Without a plan, all of it is kept. */
export function listingOf(original: string, applied?: { plan: Plan; lines: Lines }): ListedLine[] {
  const raw = new Lines(original);
  const listed = Math.min(raw.count, MAX_LISTED_LINES);
  const lines = applied?.lines ?? raw;
  const dropsByLine: Drop[][] = [];
  for (const drop of applied ? dropsOf(applied.plan, lines) : []) {
    for (let line = lines.lineAt(drop.start); line < listed && lines.start(line) < drop.end; line++) {
      dropsByLine[line] ??= [];
      dropsByLine[line]?.push(drop);
    }
  }
  let above: Reason | undefined;
  return Array.from({ length: listed }, (_, line) => {
    const drops = dropsByLine[line] ?? [];
    const whole = drops.find(takesWholeLines);
    const scanned = scannedAway(raw.whole(line), lines.whole(line));
    const reason = whole ?? drops[0] ?? scanned?.reason;
    const startsRun = reason?.what !== above?.what || reason?.profile !== above?.profile;
    // A line that keeps its number does not end the run, or every tenth line would repeat the reason.
    if (reason || above?.kind !== "renumber") above = reason;
    return {
      number: line + 1,
      fate: whole ? "gone" : reason ? "edited" : "kept",
      pieces: [{ text: scanned?.text ?? "", isDropped: true }, ...piecesOf(lines, line, drops)].filter(
        ({ text }) => text,
      ),
      reason,
      startsRun,
    };
  });
}

/** Colour codes are not listed, as a terminal does not show them. Text that was written over is. */
function scannedAway(raw: string, scanned: string): { reason: Reason; text: string } | undefined {
  if (raw === scanned) return undefined;
  if (!/[\r\b]|\x1b\[[01]?G/.test(raw)) return { reason: COLOUR_CODES, text: "" };
  const frames = stripVTControlCharacters(raw);
  const earlier = frames.endsWith(scanned) ? frames.slice(0, frames.length - scanned.length) : frames;
  return { reason: OVERWRITTEN, text: earlier.replaceAll("\r", "␍").replaceAll("\b", "␈") };
}

function piecesOf(lines: Lines, line: number, drops: readonly Drop[]): Piece[] {
  const end = lines.end(line);
  const pieces: Piece[] = [];
  let cursor = lines.start(line);
  const take = (to: number, isDropped: boolean): void => {
    if (to <= cursor) return;
    pieces.push({ text: lines.source.slice(cursor, to), isDropped });
    cursor = to;
  };
  for (const drop of drops.toSorted((a, b) => a.start - b.start)) {
    take(Math.min(end, drop.start), false);
    take(Math.min(end, drop.end), true);
  }
  take(end, false);
  return pieces;
}
