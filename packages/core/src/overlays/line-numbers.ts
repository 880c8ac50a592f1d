import type { Lines } from "../lines/lines.ts";
import { mimicsNumber, type Numbering, PADDED_NUMBER, READ_NUMBER, readNumbering } from "../lines/numbering.ts";
import type { CommandFacts } from "../model/command.ts";
import type { ProfileInfo } from "../model/profile.ts";
import type { ToolResult } from "../model/types.ts";

export const LINE_NUMBERS: ProfileInfo = { name: "line-numbers", version: 1, level: "normal" };

const STEP = 10;
const CAT_WITH_NUMBERS = /\bcat +(?:-[a-zA-Z]*[nb]|--number)/;
/** A read tool may name the file and its type above the first line. */
const MAX_HEADING_LINES = 4;

/** The tool's numbers, where it is known to print any. A file's own first column is never taken for them. */
export function numberingOf(lines: Lines, result: ToolResult, command: CommandFacts): Numbering {
  if (result.tool !== "read") {
    const numbers = command.programs.includes("nl") || CAT_WITH_NUMBERS.test(command.text);
    return readNumbering(lines, numbers ? PADDED_NUMBER : undefined);
  }
  return readNumbering(lines, result.numbered !== false && beginsAsAsked(lines, result) ? READ_NUMBER : undefined);
}

function beginsAsAsked(lines: Lines, { input }: ToolResult): boolean {
  for (let line = 0; line <= MAX_HEADING_LINES; line++) {
    const number = READ_NUMBER.exec(lines.whole(line))?.[1];
    // Some tools count their offset from 0, and one below 0 counts from the file's end.
    if (number !== undefined) return (input?.offset ?? 1) < 0 || Math.abs(Number(number) - (input?.offset ?? 1)) <= 1;
    if (!/^(?:<\w+>|Read file )/.test(lines.whole(line))) return false;
  }
  return false;
}

/** The spans of the numbers that can go: all but every tenth, and those on either side of a break. */
export function sparseNumbers(lines: Lines, numbering: Numbering, isOpen: (line: number) => boolean): number[] {
  const spans: number[] = [];
  const continues = (line: number, number: number): boolean => numbering.numberOf(line) === number && isOpen(line);
  let above: { line: number; number: number } | undefined;
  for (let line = 0; line < lines.count; line++) {
    const number = numbering.numberOf(line);
    if (number === undefined) continue;
    // Lines that never had numbers would be counted as the file's, if they happen to fill a gap in it.
    if (above && line - above.line > 1 && number - above.number === line - above.line) return [];
    above = { line, number };
    const isWithinRun = isOpen(line) && continues(line - 1, number - 1) && continues(line + 1, number + 1);
    const textStart = numbering.textStart(line);
    if (number % STEP === 0 || !isWithinRun || mimicsNumber(lines.source.slice(textStart, lines.end(line)))) continue;
    spans.push(lines.start(line), textStart);
  }
  return spans;
}
