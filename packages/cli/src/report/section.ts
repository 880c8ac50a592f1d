/** A report in words and tables, which the terminal and the page each lay out in their own way. */
export interface Section {
  heading: string;
  /** Sentences above the table. */
  text?: string[];
  table?: Table;
  /** Commands to copy, which are never wrapped. */
  commands?: string[];
  /** Small print below. */
  notes?: string[];
}

export interface Table {
  columns: string[];
  /** How many of the first columns hold words. The others hold figures. */
  labels?: number;
  /** How many of the last columns hold words too. */
  trailingLabels?: number;
  rows: Row[];
}

interface Row {
  cells: string[];
  /** Drawn as a bar, to the scale of the table's largest. */
  bar?: number;
}

/** Whether a column holds words, which stand at its left and may be clipped. */
export const holdsWords = ({ columns, labels = 1, trailingLabels = 0 }: Table, column: number): boolean =>
  column < labels || column >= columns.length - trailingLabels;

/** Each row's bar, from 0 to 1. */
export function barsOf({ rows }: Table): (number | undefined)[] {
  const largest = rows.reduce((most, { bar = 0 }) => Math.max(most, bar), 0);
  return rows.map(({ bar }) => (bar === undefined ? undefined : Math.max(0, bar) / (largest || 1)));
}
