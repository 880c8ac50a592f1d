import { scan } from "../../scan/scan.ts";
import { jest } from "./jest.ts";
import { nodeTest } from "./node-test.ts";
import type { TestReport } from "./report.ts";
import type { RunnerProfile } from "./runner.ts";
import { tapFailure, tapSuccess } from "./tap.ts";
import { vitest } from "./vitest.ts";

export const RUNNERS: readonly RunnerProfile[] = [tapSuccess, tapFailure, nodeTest, vitest, jest];

/** A typed report for each test runner that speaks in `output`. */
export function readTestReports(output: string): TestReport[] {
  const { lines } = scan(output, { colour: true, overwritten: true, searchesFiles: false });
  return RUNNERS.flatMap((runner) => runner.read(lines) ?? []);
}
