import type { Lines } from "./lines.ts";

/** The numbers that a tool put before a file's lines. */
export interface Numbering {
  /** `undefined` for a line without one. */
  numberOf(line: number): number | undefined;
  /** The offset at which the file's own text begins. */
  textStart(line: number): number;
}

/** `12⇥`, `12→` or `12: `, as the runtimes' read tools print it. One opens its `<content>` on the first line. */
export const READ_NUMBER = /^(?:<content>)? *(\d{1,9})(?:\t|→|: )/;
/** `nl` and `cat -n` pad to six columns, which a file's own first column hardly does. */
export const PADDED_NUMBER = /^(?=[ \d]{6}\t) *(\d+)\t/;

/** Without a number of the tool's in front, such a line would read as numbered, or as a marker. */
export const mimicsNumber = (text: string): boolean => /^(?:<content>)?(?: *\d+[\t→:]|\s*\[tof: )/.test(text);

const LEAD_LENGTH = 32;

export function readNumbering(lines: Lines, pattern: RegExp | undefined): Numbering {
  const numbers: (number | undefined)[] = [];
  const lengths = new Uint8Array(lines.count);
  for (let line = 0; pattern && line < lines.count; line++) {
    const start = lines.start(line);
    const lead = pattern.exec(lines.source.slice(start, Math.min(start + LEAD_LENGTH, lines.end(line))));
    numbers.push(lead ? Number(lead[1]) : undefined);
    lengths[line] = lead?.[0].length ?? 0;
  }
  return { numberOf: (line) => numbers[line], textStart: (line) => lines.start(line) + (lengths[line] ?? 0) };
}
