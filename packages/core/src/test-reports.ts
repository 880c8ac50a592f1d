import type { Lines } from "./lines/lines.ts";
import { RUNNERS } from "./profiles/tests/index.ts";
import type { TestReport } from "./profiles/tests/report.ts";
import { doubtsIn, type RunDoubts } from "./profiles/tests/unfinished.ts";
import { scan } from "./scan/scan.ts";

const linesOf = (output: string): Lines => scan(output, { colour: true, overwritten: true }).lines;

/** A typed report for each test runner that speaks in `output`. */
export function readTestReports(output: string): TestReport[] {
  const lines = linesOf(output);
  return RUNNERS.flatMap((runner) => runner.read(lines) ?? []);
}

/** Why the `reports` of `output` may not be the whole story: a run was cut short, had no tests or never began. */
export const readRunDoubts = (output: string, reports: readonly TestReport[]): RunDoubts =>
  doubtsIn(linesOf(output), reports);
