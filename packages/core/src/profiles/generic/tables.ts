import type { Lines } from "../../lines/lines.ts";
import { type Trim, trim } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import type { LineRange } from "../../model/types.ts";
import { all, runsOf, spansOf, trimLine } from "../shapes.ts";

const MIN_ROWS = 8;
const MIN_COLUMNS = 3;
const MAX_WIDTH = 1000;

const RULE = /^[ |+=\u2500-\u257f-]{8,}$/;
const BAR = /[|│┃]/g;
/** The indent of a word within its cell may mean something. That of a number only aligns it. */
const CELL_PADDING = /(?<=\S ) +(?=[|│┃])|(?<=[|│┃] ) +(?=[\d|│┃])/g;
/** As docker, kubectl and ps print it. */
const HEADING_IN_CAPITALS = /^[A-Z][A-Z\d%/()#_. -]+$/;

/** The padding of tables, and the rules between their rows. Every cell stays, in its column. */
export const tables: Profile = {
  name: "tables",
  version: 1,
  level: "normal",
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    const isRow = (line: number): boolean =>
      isFree(line) && lines.indent(line) >= 0 && lines.end(line) - lines.start(line) <= MAX_WIDTH;
    for (const paragraph of runsOf(all(lines), isRow)) {
      if (paragraph.to - paragraph.from < MIN_ROWS) continue;
      const hasBars = (line: number): boolean => /[|│┃┼┬┴]|-\+-/.test(lines.text(line));
      const boxed = [...runsOf(paragraph, hasBars)].filter(({ from, to }) => to - from >= MIN_ROWS);
      for (const table of boxed) yield* trimBoxed(lines, table);
      if (boxed.length === 0) yield* trimAligned(lines, paragraph);
    }
  },
};

const linesIn = ({ from, to }: LineRange): number[] => Array.from({ length: to - from }, (_, at) => from + at);

function* trimBoxed(lines: Lines, table: LineRange): Iterable<Trim> {
  const isRule = (line: number): boolean => RULE.test(lines.text(line)) && /[=─━═-]{3}/.test(lines.text(line));
  const rows = linesIn(table).filter((line) => !isRule(line));
  const barCounts = new Set(rows.map((line) => lines.text(line).match(BAR)?.length ?? 0));
  const isTable = rows.length < table.to - table.from && barCounts.size === 1 && !barCounts.has(0) && !barCounts.has(1);
  if (!isTable) return;
  // Where a row takes several lines, the rules show where it ends.
  const isRuledThroughout = rows.every((line, at) => rows[at + 1] !== line + 1);
  for (const line of linesIn(table)) {
    const padding = isRule(line) ? [] : spansOf(lines, line, CELL_PADDING);
    if (padding.length > 0) yield trim(line, padding);
    else if (isRule(line) && isRuledThroughout && line > (rows[1] ?? line)) yield trimLine(lines, line, "formatting");
  }
}

/** Columns that only spaces keep apart get a tab between them, so that an empty cell still has its place. */
function* trimAligned(lines: Lines, { from, to }: LineRange): Iterable<Trim> {
  const isHeading = (line: number): boolean =>
    lines.text(line).includes("  ") &&
    (HEADING_IN_CAPITALS.test(lines.text(line)) || /^-+(?: +-+)+ *$/.test(lines.text(line + 1)));
  const heading = [from, from + 1].find(isHeading);
  const rows = heading === undefined ? [] : linesIn({ from: heading, to });
  const starts = columnStarts(rows.map((line) => lines.text(line)));
  if (starts.length + 1 < MIN_COLUMNS) return;
  for (const line of rows) {
    const [text, offset] = [lines.text(line).trimEnd(), lines.textStart(line)];
    const spans = starts
      .filter((start) => start < text.length)
      .flatMap((start, at) => {
        const cellStart = starts[at - 1] ?? 0;
        return [offset + cellStart + text.slice(cellStart, start).trimEnd().length, offset + start];
      });
    if (spans.length > 0) yield { ...trim(line, spans), becomesTab: true };
  }
}

/** Where a word of the heading begins that has two spaces before it in every row. */
function columnStarts(rows: readonly string[]): number[] {
  if (rows.some((row) => row.includes("\t"))) return [];
  const starts = [...(rows[0] ?? "").matchAll(/(?<= {2})\S/g)].map(({ index }) => index);
  return starts.filter((start) => rows.every((row) => row.slice(start - 2, start).trim() === ""));
}
