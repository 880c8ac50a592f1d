import cliTruncate from "cli-truncate";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const MAX_PROSE_COLUMNS = 100;
const MIN_COLUMNS = 40;

export const terminalColumns = (): number =>
  Math.max(MIN_COLUMNS, process.stdout.columns || Number(process.env.COLUMNS) || 80);

export const proseColumns = (): number => Math.min(MAX_PROSE_COLUMNS, terminalColumns());

/** Breaks text between words. A word that is too long, such as a path, stays whole so that it can be copied. */
export const wrap = (text: string, columns = proseColumns()): string[] => wrapAnsi(text, columns).split("\n");

export const indented = (text: string, depth: number): string[] =>
  wrap(text, proseColumns() - depth).map((line) => " ".repeat(depth) + line);

/** A label, and text that wraps beside it. */
export function hanging(label: string, text: string): string[] {
  const depth = stringWidth(label);
  return indented(text, depth).map((line, at) => (at === 0 ? label + line.slice(depth) : line));
}

/** Measuring goes through `Intl.Segmenter`, whose time on Node 20 grows with the square of a text's length. */
export const inShortPieces = (text: string): string[] => text.match(/.{1,1000}/gsu) ?? [];

const startOf = (text: string): string => inShortPieces(text)[0] ?? "";

export const clip = (text: string, columns: number): string => cliTruncate(startOf(text), columns);

const padding = (text: string, columns: number): string =>
  " ".repeat(Math.max(0, columns - stringWidth(startOf(text))));

export const alignLeft = (text: string, columns: number): string => text + padding(text, columns);

export const alignRight = (text: string, columns: number): string => padding(text, columns) + text;

/** The columns that the widest of these texts takes. */
export const widestOf = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, stringWidth(startOf(text))), 0);
