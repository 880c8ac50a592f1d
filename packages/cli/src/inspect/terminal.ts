import stringWidth from "string-width";
import { alignRight, clip, inShortPieces, terminalColumns, wrap } from "../terminal/layout.ts";
import { colours, plain, plainLine } from "../terminal/print.ts";
import { sectionLines } from "../terminal/sections.ts";
import { describeEdits, describeVerdict, extentOf, originOf } from "./describe.ts";
import type { Inspection } from "./inspection.ts";
import type { ListedLine, Piece } from "./listing.ts";

const TAB_COLUMNS = 8;
const MARKS: Record<ListedLine["fate"], string> = { kept: "│", edited: "~", gone: "-" };

const GRAPHEMES = new Intl.Segmenter();

/** What a terminal draws as one sign. Most lines are ASCII, and segmenting is slow. */
const signsOf = (text: string): Iterable<string> =>
  /[^\0-\x7f]/.test(text)
    ? inShortPieces(text).flatMap((piece) => Array.from(GRAPHEMES.segment(piece), ({ segment }) => segment))
    : text;

interface ScreenRow {
  pieces: Piece[];
  columns: number;
}

export function inspectionLines(inspection: Inspection): string[] {
  const listing = inspection.listing();
  const digits = String(listing.length).length;
  const sections = [...describeEdits(inspection, listing), describeVerdict(inspection)];
  const legend = `- the line is dropped   ~ ${colours.isColorSupported ? "its dim parts are" : "its ⟦parts⟧ are"}`;
  return [
    colours.bold(plainLine(inspection.name)),
    ...(inspection.command ? [clip(`$ ${plainLine(inspection.command)}`, terminalColumns())] : []),
    ...wrap(`${extentOf(inspection.before)}, ${originOf(inspection)}`),
    ...(inspection.outcome === "filtered" ? [colours.dim(legend)] : []),
    ...(listing.length > 0 ? [""] : []),
    ...listing.flatMap((line) => screenLines(line, digits)),
    ...sections.flatMap(sectionLines),
  ];
}

/** A reason stands at the right edge, beside the first line of its run or, where there is no room, above it. */
function screenLines({ number, fate, pieces, reason, startsRun }: ListedLine, digits: number): string[] {
  const room = terminalColumns() - digits - 3;
  const isBracketed = fate === "edited" && !colours.isColorSupported;
  const shown = pieces.map(({ text, isDropped }) => ({
    text: isDropped && isBracketed ? `⟦${plain(text)}⟧` : plain(text),
    isDropped,
  }));
  const rows = screenRows(shown, room);
  const gutter = (label: string): string => `${colours.dim(label.padStart(digits))} ${mark(fate)} `;
  const lines = rows.map((row, at) => gutter(at === 0 ? String(number) : "") + row.pieces.map(paint).join(""));
  if (!reason || !startsRun) return lines;
  const label = clip(plainLine(reason.what), room - 2);
  const gap = room - (rows[0]?.columns ?? 0) - stringWidth(label) - 2;
  if (gap >= 1) return lines.with(0, lines[0] + " ".repeat(gap) + colours.cyan(`◂ ${label}`));
  return [gutter("") + colours.cyan(alignRight(`▾ ${label}`, room)), ...lines];
}

const mark = (fate: ListedLine["fate"]): string => (fate === "kept" ? colours.dim : colours.cyan)(MARKS[fate]);

const paint = ({ text, isDropped }: Piece): string => (isDropped && text ? colours.dim(text) : text);

/** Wraps a line here, since the terminal would run it through the gutter. */
function screenRows(pieces: readonly Piece[], room: number): ScreenRow[] {
  let row: ScreenRow = { pieces: [], columns: 0 };
  const rows = [row];
  for (const { text, isDropped } of pieces) {
    let piece = { text: "", isDropped };
    row.pieces.push(piece);
    for (const char of signsOf(text)) {
      const width = char === "\t" ? TAB_COLUMNS - (row.columns % TAB_COLUMNS) : stringWidth(char);
      if (row.columns + width > room) {
        piece = { text: "", isDropped };
        row = { pieces: [piece], columns: 0 };
        rows.push(row);
      }
      piece.text += char === "\t" ? " ".repeat(width) : char;
      row.columns += width;
    }
  }
  return rows;
}
