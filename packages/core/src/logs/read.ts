/** A read tool wraps a file's lines in numbers and notes. Profiles know the lines only without them. */
import { Lines } from "../lines/lines.ts";
import type { Edit } from "../model/edits.ts";
import type { Granted, Plan } from "../model/plan.ts";
import type { ToolResult } from "../model/types.ts";
import { logKindOf } from "./names.ts";

const NUMBER = /^ *(\d{1,9})(?:\t|→|: )/;
const MAX_HEADING_LINES = 5;

export interface Read {
  /** The file's lines alone. */
  body: string;
  /** The number that the body's first line has in the file. */
  firstNumber: number;
  /** How many lines of the tool's own stand above it. */
  headingLines: number;
  /** The tool's answer again, around these lines in place of the body's. */
  wrap(body: Lines): Lines;
}

export function unwrapRead({ stdout, input, numbered }: Pick<ToolResult, "stdout" | "input" | "numbered">): Read {
  const lines = new Lines(stdout);
  const leadOf = (line: number): string => NUMBER.exec(lines.whole(line))?.[0] ?? "";
  const numberOf = (line: number): number => Number.parseInt(leadOf(line), 10);

  let from = 0;
  while (from <= MAX_HEADING_LINES && leadOf(from) === "") from++;
  if (numbered === false || numberOf(from + 1) !== numberOf(from) + 1) {
    return { body: stdout, firstNumber: Math.max(1, input?.offset ?? 1), headingLines: 0, wrap: (body) => body };
  }
  const leads: string[] = [];
  while (numberOf(from + leads.length) === numberOf(from) + leads.length) leads.push(leadOf(from + leads.length));
  const [heading, notes] = [stdout.slice(0, lines.start(from)), stdout.slice(lines.start(from + leads.length))];
  return {
    body: leads.map((lead, at) => withEnd(lines, from + at).slice(lead.length)).join(""),
    firstNumber: numberOf(from),
    headingLines: from,
    wrap: (body) => new Lines(heading + leads.map((lead, at) => lead + withEnd(body, at)).join("") + notes),
  };
}

const withEnd = (lines: Lines, line: number): string => lines.source.slice(lines.start(line), lines.start(line + 1));

/** The body's edits, on the lines of the whole answer. A log's edits take whole lines, and so hold no offsets. */
export function planOfAnswer(plan: Plan, { headingLines: by }: Read): Plan {
  const moved = (edit: Granted<Edit>): Granted<Edit> => ({
    ...edit,
    from: edit.from + by,
    to: edit.to + by,
    ...(edit.kind === "fold" && { source: edit.source + by }),
  });
  return { ...plan, edits: plan.edits.map(moved), protections: [], spared: [] };
}

const MARKERS_RANGE = /^(\[tof: .*, lines? )([\d-]+)\]$/gm;

/** A marker counts the answer's lines. Between numbered lines, it has to count the file's. */
export function withFileNumbers(rendered: string, { firstNumber, headingLines }: Read): string {
  const inFile = (number: string): string => String(Number(number) - 1 - headingLines + firstNumber);
  return rendered.replace(MARKERS_RANGE, (_, start, range) => `${start}${range.replace(/\d+/g, inFile)}]`);
}

/** With a read tool, an agent opens a file that is called `.log` as it does any other. */
export const isReadOfSavedOutput = ({
  tool,
  input,
}: Pick<ToolResult, "input"> & { tool?: string | undefined }): boolean =>
  tool === "read" && logKindOf(input?.path ?? "") === "saved-output";

/** The number that markers give a result's first line: 1, except in a read of saved output, where they count the file's. */
export function numberOfFirstLine(
  result: Pick<ToolResult, "stdout" | "input" | "numbered"> & { tool?: string | undefined },
): number {
  if (!isReadOfSavedOutput(result)) return 1;
  const { firstNumber, headingLines } = unwrapRead(result);
  return firstNumber - headingLines;
}
