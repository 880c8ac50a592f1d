import type { Lines } from "../../scan/lines.ts";
import { indentOf } from "../../text.ts";
import { addTotals, describeFailure, type TestFailure, type TestReport } from "./report.ts";
import { countOf, hasSpoken, type Role, type RunnerFormat } from "./roles.ts";

/** The run as a typed report, if the runner spoke. */
export function readRun(format: RunnerFormat, lines: Lines, roles: readonly Role[]): TestReport | undefined {
  if (!hasSpoken(roles)) return undefined;
  const failures = readFailures(format, lines, roles);
  const run: TestReport = { runner: format.name, failures, ...readSummary(format, lines, roles) };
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

const saysSomething = (details: readonly string[] = []): boolean => details.some((text) => indentOf(text) >= 0);

function readFailures(format: RunnerFormat, lines: Lines, roles: readonly Role[]): TestFailure[] {
  const reports = new Map<string, string[]>();
  for (const stream of lines.streams) {
    let details: string[] = [];
    /** What has been printed since the runner's own last line. */
    let printed: string[] = [];
    const outputs = new Map<string, string[]>();
    for (const line of stream) {
      const [role, text] = [roles[line], lines.text(line)];
      const failed = format.failedAfter?.exec(text)?.[1];
      if (failed && !reports.has(failed)) reports.set(failed, printed);
      const isRunners = format.failedAfter
        ? role === "passing" || role === "started"
        : role !== "other" && role !== "blank";
      if (failed || isRunners) printed = [];
      else printed.push(text);
      const speaker = format.outputOf?.exec(text)?.[1];
      if (speaker) outputs.set(speaker, printed);
      if (role === "report") details.push(text);
      if (role !== "reportStart") continue;
      const name = format.reportStart.exec(text)?.slice(1).find(Boolean);
      details = [...(outputs.get(name ?? "") ?? [])];
      if (name && !saysSomething(reports.get(name))) reports.set(name, details);
    }
  }
  return [...reports].flatMap(([name, details]) =>
    format.failedAfter || saysSomething(details) ? [describeFailure(name, details)] : [],
  );
}
