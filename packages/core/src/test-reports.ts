import { RUNNERS } from "./profiles/tests/index.ts";
import type { TestReport } from "./profiles/tests/report.ts";
import { scan } from "./scan/scan.ts";

/** A typed report for each test runner that speaks in `output`. */
export function readTestReports(output: string): TestReport[] {
  const { lines } = scan(output, { colour: true, overwritten: true, searchesFiles: false });
  return RUNNERS.flatMap((runner) => runner.read(lines) ?? []);
}
