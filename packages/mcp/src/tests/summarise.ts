import { sep } from "node:path";
import { essentialsByCause, type TestFailure, type TestReport, type TestTotals } from "@tof/core/internal";
import { count } from "../answer/count.ts";

export interface Summary {
  /** `47/47 tests passed (3.2s)`, or "" for a runner that gives no numbers. */
  totals: string;
  failures: TestFailure[];
  /** For each failure, the lines of its report that say more, less what it shares with an earlier one. */
  essentials: string[][];
  remarks: string[];
}

const MAX_DETAIL_LINES = 60;
/** Of stacks that begin with the innermost call, so that the first frames are those to keep. */
const STACK_FRAME = /^\s{0,40}(?:at |❯ |#\d{1,3} )/;

/** `undefined` for a run that the reports do not fully account for. */
export function summarise(reports: readonly TestReport[], notRun: number, elapsedSeconds: number): Summary | undefined {
  const failures = reports.flatMap((report) => report.failures);
  const sum = (key: keyof TestTotals): number => reports.reduce((total, { totals }) => total + (totals?.[key] ?? 0), 0);
  const [passed, failed, skipped] = [sum("passed"), sum("failed"), sum("skipped")];
  const isWhole = reports.every(({ totals, runner }) => totals || (runner === "go-test" && failures.length > 0));
  if (!isWhole || passed + failures.length === 0 || failures.length < failed) return undefined;
  const reported = reports.reduce((time, report) => time + (report.seconds ?? 0), 0);
  // Some runners time only the tests' own bodies, which would round to nothing.
  const seconds = reported >= 0.05 ? reported : elapsedSeconds;
  const counts = [
    `${passed}/${passed + failed + skipped + notRun} tests passed`,
    ...(skipped > 0 ? [`${skipped} skipped`] : []),
    ...(notRun > 0 ? [`${notRun} not run`] : []),
  ].join(", ");
  // One runner's own lines are remarks to another.
  const others = reports.slice(1).map((report) => new Set(report.remarks));
  return {
    totals: passed + failed > 0 ? `${counts} (${seconds.toFixed(1)}s)` : "",
    failures,
    essentials: essentialsByCause(reports),
    remarks: reports[0]?.remarks.filter((remark) => others.every((other) => other.has(remark))) ?? [],
  };
}

/** What follows the verdict. */
export function detailLines(summary: Summary, cwd: string, maxFrames = MAX_DETAIL_LINES): string[] {
  const { failures, essentials, remarks } = summary;
  const relative = (failure: TestFailure): TestFailure => ({
    ...failure,
    location: failure.location?.replace(cwd + sep, ""),
  });
  return [
    ...failures
      .map(relative)
      .flatMap((failure, at) => failureLines(failure, at, withFewFrames(essentials[at] ?? [], maxFrames))),
    ...(remarks.length > 0 ? ["Also reported:", ...limited(remarks)] : []),
  ];
}

const isSameAs = (line: string): boolean => line.startsWith("[tof: same ");

function failureLines(failure: TestFailure, at: number, details: readonly string[]): string[] {
  const { location, name, message, expected, received } = failure;
  const own = details.filter((line) => !isSameAs(line));
  const margin = own.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  const body = [
    ...(message ? [message] : []),
    ...(expected === undefined ? [] : [`Expected: ${expected}`, `Received: ${received}`]),
    ...limited(details.map((line) => (isSameAs(line) ? line : line.slice(margin)))),
  ];
  return [`${at + 1}. ${location ? `${location} ` : ""}${name}`, ...body.map((line) => `   ${line}`)];
}

function withFewFrames(lines: readonly string[], maxFrames: number): string[] {
  const surplus = lines.flatMap((line, at) => (STACK_FRAME.test(line) ? at : [])).slice(maxFrames);
  const goes = new Set(surplus);
  return lines.flatMap((line, at) => {
    if (at === surplus[0]) return `${" ".repeat(line.search(/\S/))}[tof: ${count(surplus.length, "more frame")}]`;
    return goes.has(at) ? [] : line;
  });
}

const limited = (lines: readonly string[]): readonly string[] =>
  lines.length <= MAX_DETAIL_LINES
    ? lines
    : [...lines.slice(0, MAX_DETAIL_LINES), `[tof: ${lines.length - MAX_DETAIL_LINES} more lines]`];
