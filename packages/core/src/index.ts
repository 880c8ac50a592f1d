/**
 * tof's engine: one result in, a shorter text out. It touches no file, clock, process or environment.
 *
 * `filter` asks `policy` whether the result may be touched. `shorten-log` and `shorten-long` take the special cases: a
 * log, and an output that the runtime cuts. Every case ends in `shorten`, which goes through these folders in order:
 * `scan` (the lines as a terminal shows them), `regions` (which are a file's?), `protect` (which must stay?), `claim`
 * (the `profiles` propose edits), `plan`, `overlays` (sparse numbers, a long root), `render`, and `gate` (is it worth
 * it, and true?). They share only `model` and `lines`. Storing the original is the caller's job: see `@tof/recovery`.
 */

export { filter } from "./filter.ts";
export type { Level, Rule, Settings, ToolInput, ToolKind, ToolResult } from "./model/types.ts";
export type { TestFailure, TestReport, TestTotals } from "./profiles/tests/report.ts";
export { readTestReports } from "./test-reports.ts";
export type { Filtered, FilterOptions, Untouched, UntouchedReason, Verdict } from "./verdict.ts";
