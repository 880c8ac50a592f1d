/** A report in words and tables, which the terminal and the page each lay out in their own way. */
export interface Section {
  heading: string;
  /** Sentences above the table. */
  text?: string[];
  table?: Table;
  /** Commands to copy, which are never wrapped. */
  commands?: string[];
  steps?: Step[];
  /** Small print below. */
  notes?: string[];
}

/** Something to do: why, and the command. */
export interface Step {
  text: string;
  command: string;
}

export interface Table {
  columns: string[];
  /** How many of the first columns hold words. The others hold figures. */
  labels?: number;
  /** How many of the last columns hold words too. */
  trailingLabels?: number;
  rows: Row[];
  /** How many further rows are left out. */
  more?: number;
}

interface Row {
  cells: string[];
  /** From 0 to 1. It is drawn as a bar beside the last column, which gives it in figures. */
  share?: number;
}

/** Whether a column holds words, which stand at its left and may be clipped. */
export const holdsWords = ({ columns, labels = 1, trailingLabels = 0 }: Table, column: number): boolean =>
  column < labels || column >= columns.length - trailingLabels;

export const shareOf = (part: number, whole: number): number => Math.min(1, Math.max(0, part / (whole || 1)));

/** Whether a section has anything to say. */
export const hasContent = ({ text = [], commands = [], steps = [], table, notes = [] }: Section): boolean =>
  text.length + commands.length + steps.length > 0 || (table ? table.rows.length > 0 : notes.length > 0);
