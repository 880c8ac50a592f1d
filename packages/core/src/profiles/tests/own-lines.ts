/** A line can look like a runner's and be another program's, or a test's own output. Its place in the run tells. */
import type { Lines } from "../../lines/lines.ts";
import { endsOf, type Role, type RunnerFormat } from "./roles.ts";

/** The lines of one stream, up to and with a summary. */
interface Run {
  /** Its passes and starts. */
  tests: number[];
  /** The first line that is the runner's `opening`. */
  opening?: number;
  hasSummary: boolean;
  /** What the summary counts, if it does. */
  passed?: number;
}

/** The roles again, with only those passes and starts left that may go. */
export function confirmRoles(format: RunnerFormat, lines: Lines, found: readonly Role[], isPiped: boolean): Role[] {
  const roles = [...found];
  for (const stream of lines.streams) {
    const first = found[stream.find((line) => found[line] !== "blank") ?? 0];
    const mayLackStart = isPiped && (first === "passing" || first === "heading");
    for (const [index, run] of runsIn(format, lines, found, stream).entries()) {
      // A summary for each package ends no run.
      const followsEnd = index > 0 && !format.listsPackages;
      const begins = index === 0 && mayLackStart ? 0 : (run.opening ?? 0);
      // Jest opens with a file's verdict, which another script might print too.
      const hasOpened = run.opening !== undefined && run.opening !== run.tests[0];
      const isStray = followsEnd && !run.hasSummary && !hasOpened;
      const own = run.tests.filter((line) => line >= begins);
      const isBelieved = !isStray && agreesWithSummary(format, lines, own, found, run.passed);
      for (const line of run.tests) if (!isBelieved || line < begins) roles[line] = "other";
      // The last test of a run that was cut off shows how far it came.
      const last = own.at(-1);
      if (isBelieved && !run.hasSummary && last !== undefined && found[last] === "passing") roles[last] = "unfinished";
    }
    if (format.started) markUnfinished(format, lines, roles, stream);
  }
  return roles;
}

function runsIn(format: RunnerFormat, lines: Lines, roles: readonly Role[], stream: Uint32Array): Run[] {
  let run: Run = { tests: [], hasSummary: false };
  const runs = [run];
  for (const line of stream) {
    const isTest = roles[line] === "passing" || roles[line] === "started";
    const opens = (run.hasSummary || run.opening === undefined) && format.opening?.test(endsOf(lines.text(line)));
    if (run.hasSummary && (isTest || opens)) {
      run = { tests: [], hasSummary: false };
      runs.push(run);
    }
    if (opens) run.opening = line;
    if (isTest) run.tests.push(line);
    if (roles[line] !== "summary") continue;
    run.hasSummary = true;
    const totals = format.totals?.(lines.text(line));
    if (totals) run.passed = (run.passed ?? 0) + totals.passed;
  }
  return runs;
}

/** Where there are more ticks than passes, some are not the runner's, and nothing tells which. */
function agreesWithSummary(
  { tick, hasNoMark }: RunnerFormat,
  lines: Lines,
  tests: readonly number[],
  roles: readonly Role[],
  passed: number | undefined,
): boolean {
  if (hasNoMark) return tests.length === passed;
  if (!tick || passed === undefined) return true;
  return tests.filter((line) => roles[line] === "passing" && tick.test(lines.text(line))).length <= passed;
}

/** From the bottom up: a start has ended if its verdict stands below it, in the same run. */
function markUnfinished(
  { started, ended, opening }: RunnerFormat,
  lines: Lines,
  roles: Role[],
  stream: Uint32Array,
): void {
  const verdicts = new Set<string | undefined>();
  let hasSummary = false;
  for (const line of stream.toReversed()) {
    const text = endsOf(lines.text(line));
    if (roles[line] === "started") {
      // A verdict without a name ends only the start that is nearest above it.
      const hasEnded = ended ? verdicts.delete(undefined) || verdicts.has(started?.exec(text)?.[1]) : hasSummary;
      if (!hasEnded) roles[line] = "unfinished";
    } else if (roles[line] === "summary" || opening?.test(text)) {
      hasSummary = roles[line] === "summary";
      verdicts.clear();
    } else {
      const verdict = ended?.exec(text);
      if (verdict) verdicts.add(verdict[1]);
    }
  }
}
