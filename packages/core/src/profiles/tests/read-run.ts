import type { Lines } from "../../lines/lines.ts";
import { describeFailure } from "./describe-failure.ts";
import { remarksIn } from "./essentials.ts";
import { addTotals, type TestFailure, type TestReport } from "./report.ts";
import { countOf, endsOf, hasSpoken, type RawReport, type Role, type RunnerFormat, saysSomething } from "./roles.ts";

/** The run as a typed report, if the runner spoke. */
export function readRun(format: RunnerFormat, lines: Lines, roles: readonly Role[]): TestReport | undefined {
  if (!hasSpoken(roles)) return undefined;
  const failures = readFailures(format, lines, roles);
  const remarks = remarksIn(lines, failures, (line) => roles[line] === "other" || roles[line] === "report");
  const run: TestReport = { runner: format.name, failures, remarks, ...readSummary(format, lines, roles) };
  if (format.listsPackages && roles.includes("passing")) {
    const { skipped } = format.listsPackages;
    run.totals = {
      passed: countOf(roles, "passing"),
      failed: failures.length,
      skipped: roles.filter((_, line) => skipped.test(lines.text(line))).length,
    };
  }
  return run;
}

type Summary = Pick<TestReport, "totals" | "seconds">;

export function readSummary(format: RunnerFormat, lines: Lines, roles: readonly Role[]): Summary {
  const summary: Summary = {};
  for (let line = roles.indexOf("summary"); line >= 0; line = roles.indexOf("summary", line + 1)) {
    const totals = format.totals?.(lines.text(line));
    if (totals) summary.totals = addTotals(summary.totals, totals);
    const time = format.duration?.exec(lines.text(line))?.groups;
    if (time) summary.seconds = (summary.seconds ?? 0) + Number(time.amount) / (time.unit === "ms" ? 1000 : 1);
  }
  return summary;
}

function readFailures(format: RunnerFormat, lines: Lines, roles: readonly Role[]): TestFailure[] {
  const found = lines.streams.flatMap((stream) => {
    const reports = reportsIn(format, lines, roles, stream);
    return format.refine?.(reports) ?? reports.filter((report) => format.failedAfter || saysSomething(report));
  });
  // Runners print a failure again in their summary; two tests of one name differ in their place or message.
  const distinct = new Map<string, TestFailure>();
  for (const { name = "", details } of found.filter((report) => report.name)) {
    const failure = { ...describeFailure(name, details.slice(format.failureIn?.(details))), details };
    const key = `${name}\n${failure.location}\n${failure.message}`;
    if (!distinct.has(key)) distinct.set(key, failure);
  }
  return [...distinct.values()];
}

function reportsIn(format: RunnerFormat, lines: Lines, roles: readonly Role[], stream: Uint32Array): RawReport[] {
  const reports: RawReport[] = [];
  /** What has been printed since the runner's own last line. */
  let printed: string[] = [];
  const outputs = new Map<string, string[]>();
  for (const [at, line] of stream.entries()) {
    const [role, text] = [roles[line], lines.text(line)];
    const failed = format.failedAfter?.exec(endsOf(text))?.[1];
    if (failed) reports.push({ name: failed, heading: text, details: printed });
    const isRunners = format.failedAfter
      ? role === "passing" || role === "started"
      : role !== "other" && role !== "blank";
    if (failed || isRunners) printed = [];
    else printed.push(text);
    if (format.failedAfter) continue;
    const speaker = format.outputOf?.exec(text)?.[1];
    if (speaker) outputs.set(speaker, printed);
    if (role === "report") reports.at(-1)?.details.push(text);
    if (role !== "reportStart") continue;
    const name = format.reportStart.exec(endsOf(text))?.slice(1).find(Boolean);
    const file = format.fileOf?.(text, endsOf(lines.text(stream[at - 1] ?? -1)));
    const details = [...(outputs.get(name ?? "") ?? [])];
    reports.push({ name: file ? `${name} › ${file}` : name, heading: text, details });
  }
  return reports;
}
