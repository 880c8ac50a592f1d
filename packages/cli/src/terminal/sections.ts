import { holdsWords, type Section, type Table } from "../report/section.ts";
import { alignLeft, alignRight, clip, indented, proseColumns, widestOf } from "./layout.ts";
import { colours, plain, plainLine } from "./print.ts";

const INDENT = 2;
const GAP = "  ";
const BAR_COLUMNS = { least: 6, most: 20 };
const MIN_LABEL_COLUMNS = 10;
const EIGHTHS = ["", ..."▏▎▍▌▋▊▉"];

export function sectionLines({ heading, text = [], table, commands = [], steps = [], notes = [] }: Section): string[] {
  const paragraph = (words: string): string[] => indented(plainLine(words), INDENT);
  const commandLine = (command: string): string => " ".repeat(2 * INDENT) + colours.cyan(plainLine(command));
  return [
    "",
    colours.bold(plain(heading)),
    ...text.flatMap(paragraph),
    ...(table ? [...(text.length > 0 ? [""] : []), ...tableLines(table)] : []),
    ...(table?.more ? paragraph(`and ${table.more} more`).map((line) => colours.dim(line)) : []),
    ...commands.map(commandLine),
    ...steps.flatMap((step) => [...paragraph(step.text), commandLine(step.command)]),
    ...(table && notes.length > 0 ? [""] : []),
    ...notes.flatMap(paragraph).map((line) => colours.dim(line)),
  ];
}

/** Where the terminal is too narrow, the bars shrink first, and then the widest column of words. */
function tableLines(table: Table): string[] {
  const { columns } = table;
  const rows = [columns, ...table.rows.map(({ cells }) => cells.map(plainLine))];
  const bars = [undefined, ...table.rows.map(({ share }) => share)];
  const widths = columns.map((_, at) => widestOf(rows.map((cells) => cells[at] ?? "")));
  const spare = (): number => widths.reduce((left, width) => left - width - GAP.length, proseColumns() - INDENT);
  const hasBars = bars.some((bar) => bar !== undefined);
  const barColumns = hasBars ? Math.min(BAR_COLUMNS.most, Math.max(BAR_COLUMNS.least, spare())) : -GAP.length;
  const wordWidths = widths.map((width, at) => (holdsWords(table, at) ? width : 0));
  const widest = Math.max(...wordWidths);
  if (spare() < barColumns)
    widths[wordWidths.indexOf(widest)] = Math.max(Math.min(widest, MIN_LABEL_COLUMNS), widest + spare() - barColumns);
  return rows.map((cells, row) => {
    const fitted = widths.map((width, at) =>
      holdsWords(table, at) ? alignLeft(clip(cells[at] ?? "", width), width) : alignRight(cells[at] ?? "", width),
    );
    const line = " ".repeat(INDENT) + fitted.join(GAP);
    const share = bars[row];
    if (row === 0) return colours.dim(line.trimEnd());
    return share ? line + GAP + colours.green(bar(share, barColumns)) : line.trimEnd();
  });
}

/** Anything above nothing shows. */
export function bar(share: number, columns: number): string {
  const eighths = Math.max(1, Math.round(share * columns * 8));
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}
