import { indented } from "../terminal/layout.ts";
import { colours, plainLine } from "../terminal/print.ts";
import type { Check } from "./check.ts";

const MARKS = { ok: colours.green("✓"), warning: colours.yellow("!"), failed: colours.red("✗") };
const SUGGESTION_MARK = colours.cyan("i");

export function describeChecks(checks: readonly Check[]): string[] {
  return checks.flatMap(({ subject, status, message, remedy }) => [
    ...indented(plainLine(`${subject}: ${message}.`), 2).map((line, at) =>
      at === 0 ? (status === "ok" && remedy ? SUGGESTION_MARK : MARKS[status]) + line.slice(1) : line,
    ),
    // A command stays on one line, to be copied.
    ...(remedy?.startsWith("Run: ") ? [`    ${plainLine(remedy)}`] : remedy ? indented(plainLine(remedy), 4) : []).map(
      (line) => colours.cyan(line),
    ),
  ]);
}
