import type { Lines } from "../lines/lines.ts";
import type { CommandFacts, Segment } from "../model/command.ts";
import type { ProfileInfo } from "../model/profile.ts";
import type { ToolResult } from "../model/types.ts";

export const LINE_NUMBERS: ProfileInfo = { name: "line-numbers", version: 2, level: "normal" };

const STEP = 10;

/** `12⇥`, `12→` or `12: `, as the runtimes' read tools print it. One opens its `<content>` on the first line. */
const READ_NUMBER = /^(?:<content>)? *(\d{1,9})(?:\t|→|: )/;
/** `nl` and `cat -n` pad to six columns. Without padding, six digits are more likely a file's own ids. */
const PADDED_NUMBER = /^(?=[ \d]{6}\t) +(\d+)\t/;
/** A read tool may name the file and its type above the first line. */
const HEADING = /^(?:<\w+>|Read file )/;
const MAX_HEADING_LINES = 4;

/** Without the tool's number in front, each of these would be taken for something that is not the file's text. */
const LOOKALIKES: Record<string, RegExp> = {
  number: /^\s*\d+(?:[\s→:|]|$)/,
  tagAtMargin: /^<\/?[a-zA-Z][\w:-]*[ >]/,
  indentedTagOfRuntime: /^\s+<\/?(?:content|file|path|type|system-reminder|persisted-output|tool_\w+|function_\w+)>/,
  noteOfRuntime: /^[([][A-Z\d.][^()[\] ]* [^()[\]]*[)\]]$/,
};
const LOOKALIKE = new RegExp(
  `^(?:${Object.values(LOOKALIKES)
    .map(({ source }) => source)
    .join("|")})`,
);
const MAX_EXAMINED = 300;

interface NumberedLine {
  line: number;
  number: number;
  /** The offset at which the file's own text begins. */
  textStart: number;
}

/** The spans of the numbers that can go: all but every tenth, and those on either side of a break. */
export function sparseNumbers(
  lines: Lines,
  result: ToolResult,
  command: CommandFacts,
  mayRenumber: (line: number) => boolean,
): number[] {
  const isRead = result.tool === "read";
  if (!(isRead ? isNumberedRead(lines, result) : numbersEveryFile(command))) return [];
  const found = numberedLines(lines, isRead ? READ_NUMBER : PADDED_NUMBER);
  if (found.some((here, at) => hasMisleadingGap(found[at - 1], here))) return [];
  // A read is one run of lines. What the runtime appends to it may have numbers of its own.
  const own = (isRead ? firstRunOf(found) : found).filter(({ line }) => mayRenumber(line));

  const spans: number[] = [];
  for (const [at, here] of own.entries()) {
    const { line, number, textStart } = here;
    if (number % STEP === 0 || !follows(own[at - 1], here) || !follows(here, own[at + 1])) continue;
    const text = lines.source.slice(textStart, Math.min(lines.end(line), textStart + MAX_EXAMINED));
    if (!LOOKALIKE.test(text)) spans.push(lines.start(line), textStart);
  }
  return spans;
}

/** Whether the first line has the number that was asked for. A file's own first column hardly does. */
function isNumberedRead(lines: Lines, { input, numbered }: ToolResult): boolean {
  const offset = input?.offset ?? 1;
  for (let line = 0; numbered !== false && line <= MAX_HEADING_LINES; line++) {
    const number = READ_NUMBER.exec(lines.whole(line))?.[1];
    // Some tools count their offset from 0, and one below 0 counts from the file's end.
    if (number !== undefined) return offset < 0 || Math.abs(Number(number) - offset) <= 1;
    if (!HEADING.test(lines.whole(line))) return false;
  }
  return false;
}

/** In `cat -n a; cat b`, nothing tells the numbers of `a` from a first column of `b`. */
function numbersEveryFile({ segments }: CommandFacts): boolean {
  const numbering = segments.filter(addsNumbers).length;
  return numbering > 0 && numbering >= segments.filter(({ prints }) => prints.startsWith("file")).length;
}

const addsNumbers = ({ programs }: Segment): boolean =>
  programs.some(
    ({ name, args }) =>
      name === "nl" || (name === "cat" && args.some((arg) => /^(?:-[a-zA-Z]{0,8}[nb]|--number)/.test(arg))),
  );

function numberedLines(lines: Lines, pattern: RegExp): NumberedLine[] {
  const found: NumberedLine[] = [];
  for (let line = 0; line < lines.count; line++) {
    const lead = pattern.exec(lines.whole(line));
    if (lead) found.push({ line, number: Number(lead[1]), textStart: lines.start(line) + lead[0].length });
  }
  return found;
}

const follows = (above: NumberedLine | undefined, below: NumberedLine | undefined): boolean =>
  !!above && !!below && below.line === above.line + 1 && below.number === above.number + 1;

/** Lines that never had numbers would be counted as the file's, if they happen to fill a gap in it. */
const hasMisleadingGap = (above: NumberedLine | undefined, below: NumberedLine): boolean =>
  !!above && below.line - above.line > 1 && below.number - above.number === below.line - above.line;

function firstRunOf(found: NumberedLine[]): NumberedLine[] {
  const end = found.findIndex((here, at) => at > 0 && !follows(found[at - 1], here));
  return end < 0 ? found : found.slice(0, end);
}
