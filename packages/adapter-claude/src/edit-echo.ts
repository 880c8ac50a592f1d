/**
 * After an edit of a file that the model has not read, Claude Code shows it the lines around the edit. It does not
 * while any module sees results, since that one may be a redactor. tof is none, so it makes them from the edit's record.
 */
import * as z from "zod/mini";

const HEADING = "You may not have seen this part of the file. Its first lines and the lines around your edit:";
const FIRST_LINES = 3;
const MAX_LINES = 30;
const MAX_LINE_LENGTH = 500;
const GAP = "...";

const editRecord = z.object({
  contentNotInModelContext: z.literal(true),
  originalFile: z.string(),
  oldString: z.string().check(z.minLength(1)),
  newString: z.string(),
  replaceAll: z.boolean(),
  structuredPatch: z.array(z.object({ newStart: z.number(), newLines: z.number() })),
});

/** The edit's answer as it would be without a module. `undefined` where nothing is missing. */
export function withEcho(answer: string, record: unknown): string | undefined {
  const edit = editRecord.safeParse(record).data;
  if (!edit || answer.includes(HEADING)) return undefined;
  const { originalFile, oldString, newString, replaceAll, structuredPatch: hunks } = edit;
  // Not from the patch's own lines, in which tabs have become spaces.
  const edited = originalFile[replaceAll ? "replaceAll" : "replace"](oldString, () => newString);
  const lines = edited.replace(/\r?\n$/, "").split(/\r?\n/);
  const isShown = (number: number): boolean =>
    number <= FIRST_LINES || hunks.some(({ newStart, newLines }) => number >= newStart && number < newStart + newLines);

  const echo: string[] = [];
  let [shown, previous] = [0, 0];
  for (const [at, line] of lines.entries()) {
    const number = at + 1;
    if (!isShown(number)) continue;
    if (number > previous + 1 || shown === MAX_LINES) echo.push(GAP);
    if (shown === MAX_LINES) break;
    echo.push(`${number}\t${line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}${GAP}` : line}`);
    [shown, previous] = [shown + 1, number];
  }
  return `${answer}\n\n${HEADING}\n${echo.join("\n")}`;
}
