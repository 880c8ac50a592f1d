import { type Claim, keep, type Profile, type ProfileInput, report } from "../../claim/profile.ts";
import { omit } from "../../plan/edits.ts";
import type { Lines } from "../../scan/lines.ts";
import { indentOf, mightBeTrouble } from "../../text.ts";
import { addTotals, describeFailure, EXPECTED, RECEIVED, type TestReport, type TestTotals } from "./report.ts";

/** How one test runner prints, line by line. Patterns see a line's text, without colour or prefix. */
export interface RunnerFormat {
  name: string;
  version: number;
  hint: RegExp;
  /** A test or file that passed, with nothing else to say: no skip, retry or warning. */
  passing?: RegExp;
  /** A suite's name. It goes only if all that is indented below it passed. */
  heading?: RegExp;
  /** A line that only says that a test or file has started. It stays above any output, which it names the source of. */
  started?: RegExp;
  /** Opens text that is not the runner's own, so nothing in it counts as passing. Its group 1 names a failed test. */
  reportStart: RegExp;
  /** The first line after such text; `dedent` is the first line that is not indented below its start. */
  reportEnd: RegExp | "dedent";
  /** Reports come only after the summary; before it, the same line is a failed test's place in the list. */
  reportsFollowSummary?: boolean;
  /** For a runner that prints a test's output before its verdict: the line that names the test, in group 1. */
  outputOf?: RegExp;
  /** For a runner that names a failed test after its output, in group 1. */
  failedAfter?: RegExp;
  /** Occurs only within a report, and so shows that `tail` cut off the report's start. */
  reportTail?: RegExp;
  /** A line of the closing summary. */
  summary: RegExp;
  /** The summary is a line for each package and has no numbers, so the tests' own lines are counted. */
  listsPackages?: { skipped: RegExp };
  /** The numbers of tests that a summary line gives, if it gives any. */
  totals?(line: string): TestTotals | undefined;
  /** The run's duration in a summary line, as the groups `amount` and `unit` (`ms`, or else seconds). */
  duration?: RegExp;
}

export interface RunnerProfile extends Profile {
  /** The run as a typed report, if this runner spoke. */
  read(lines: Lines): TestReport | undefined;
}

type Role = "other" | "blank" | "passing" | "heading" | "started" | "reportStart" | "report" | "summary";

/** Up to this many passing tests, their names are likely what the agent wanted to see. */
const FEW_TESTS = 10;

export function showsPasses({ settings, command }: ProfileInput, passed: number): boolean {
  return settings.testShowPasses || command.selectsTestsByName || passed <= FEW_TESTS;
}

/** A test's name can hold a whole error message, and output that lands on its line can too. Such a line stays. */
export const quotesMessage = (text: string): boolean =>
  /(?:Error|Exception|\b(?:error|fatal|panic|[Ww]arning)): |Permission denied|panicked at|error TS\d/.test(text);

export function defineRunner(format: RunnerFormat): RunnerProfile {
  const { name, version, hint } = format;
  return {
    name,
    version,
    hint,
    level: "normal",
    claim: (input) => claimRun(format, input),
    read: (lines) => (hint.test(lines.source) ? readRun(format, lines, rolesOf(format, lines)) : undefined),
  };
}

function rolesOf(format: RunnerFormat, lines: Lines, isOpen: (line: number) => boolean = () => true): Role[] {
  const roles = new Array<Role>(lines.count).fill("other");
  for (const stream of lines.streams) {
    let reportIndent: number | undefined;
    let sawStart = false;
    let sawSummary = false;
    for (const [at, line] of stream.entries()) {
      if (!isOpen(line)) continue;
      const text = lines.text(line);
      if (reportIndent !== undefined && endsReport(format, text, reportIndent)) reportIndent = undefined;
      const mayStart: boolean =
        (reportIndent === undefined || format.reportEnd !== "dedent") && (sawSummary || !format.reportsFollowSummary);
      const starts: boolean = mayStart && format.reportStart.test(text);
      if (starts) {
        reportIndent = indentOf(text);
        sawStart = true;
      } else if (!sawStart && format.reportTail?.test(text)) {
        for (const earlier of stream.subarray(0, at)) if (isOpen(earlier)) roles[earlier] = "report";
        reportIndent = 0;
        sawStart = true;
      }
      roles[line] = starts ? "reportStart" : reportIndent === undefined ? roleOf(format, text) : "report";
      sawSummary ||= roles[line] === "summary";
    }
  }
  return roles;
}

function endsReport({ reportEnd }: RunnerFormat, text: string, reportIndent: number): boolean {
  if (reportEnd !== "dedent") return reportEnd.test(text);
  const indent = indentOf(text);
  return indent >= 0 && indent <= reportIndent;
}

function roleOf(format: RunnerFormat, text: string): Role {
  if (indentOf(text) < 0) return "blank";
  if (format.summary.test(text)) return "summary";
  if (quotesMessage(text)) return "other";
  if (format.passing?.test(text)) return "passing";
  if (format.started?.test(text)) return "started";
  return format.heading?.test(text) ? "heading" : "other";
}

function readRun(format: RunnerFormat, lines: Lines, roles: readonly Role[]): TestReport | undefined {
  const run: TestReport = { runner: format.name, failures: [] };
  const reports = new Map<string, string[]>();
  for (const stream of lines.streams) {
    let details: string[] = [];
    let printed: string[] = [];
    const outputs = new Map<string, string[]>();
    for (const line of stream) {
      const role = roles[line];
      const failed = format.failedAfter?.exec(lines.text(line))?.[1];
      if (failed && !reports.has(failed)) reports.set(failed, ["", ...printed]);
      const speaker = format.outputOf?.exec(lines.text(line))?.[1];
      if (
        failed ||
        (role !== "other" && role !== "blank" && !format.failedAfter) ||
        role === "passing" ||
        role === "started"
      )
        printed = [];
      else printed.push(lines.text(line));
      if (speaker) outputs.set(speaker, printed);
      if (role === "report") details.push(lines.text(line));
      else if (role === "reportStart") {
        details = [lines.text(line)];
        const name = format.reportStart.exec(lines.text(line))?.slice(1).find(Boolean);
        if (name) details.push(...(outputs.get(name) ?? []));
        if (name && !reports.get(name)?.some((text, at) => at > 0 && indentOf(text) >= 0)) reports.set(name, details);
      } else if (role === "summary") {
        const totals = format.totals?.(lines.text(line));
        if (totals) run.totals = addTotals(run.totals, totals);
        const time = format.duration?.exec(lines.text(line))?.groups;
        if (time) run.seconds = (run.seconds ?? 0) + Number(time.amount) / (time.unit === "ms" ? 1000 : 1);
      }
    }
  }
  if (!roles.includes("summary") && !roles.includes("passing") && !roles.includes("started")) return undefined;
  for (const [name, [, ...details]] of reports) {
    if (format.failedAfter || details.some((line) => indentOf(line) >= 0))
      run.failures.push(describeFailure(name, details));
  }
  if (format.listsPackages && roles.includes("passing")) {
    const { skipped } = format.listsPackages;
    run.totals = {
      passed: roles.filter((role) => role === "passing").length,
      failed: run.failures.length,
      skipped: roles.filter((_, line) => skipped.test(lines.text(line))).length,
    };
  }
  return run;
}

function* claimRun(format: RunnerFormat, input: ProfileInput): Iterable<Claim> {
  const { lines } = input;
  const roles = rolesOf(format, lines, input.isFree);
  const run = readRun(format, lines, roles);
  if (!run) return;
  const count = (wanted: Role): number => roles.reduce((sum, role) => sum + Number(role === wanted), 0);
  const passingLines = count("passing") || count("started");
  const keepsNames = showsPasses(input, Math.min(passingLines, run.totals?.passed || passingLines));
  const goes = keepsNames ? new Uint8Array(lines.count) : linesThatGo(lines, roles);

  for (let from = 0, to = 1; from < lines.count; from = to++) {
    const role = roles[from];
    if (goes[from]) {
      while (goes[to]) to++;
      yield omit(from, to, "passing", "passing tests");
    } else if (
      (role === "summary" && !format.listsPackages) ||
      role === "reportStart" ||
      (role === "report" && isValue(lines.text(from)))
    ) {
      yield keep(from);
    } else if (role === "report" || role === "summary" || (role === "passing" && keepsNames)) {
      yield report(from);
    }
  }
}

const isValue = (text: string): boolean => /^\s*[-+] /.test(text) || EXPECTED.test(text) || RECEIVED.test(text);

/** Read from the bottom up, because a suite's or file's line stays if anything indented below it does. */
function linesThatGo(lines: Lines, roles: readonly Role[]): Uint8Array {
  const goes = new Uint8Array(lines.count);
  for (const stream of lines.streams) {
    /** The least indent from here down to the next line that stays. */
    let indentToKept = -1;
    let below: { indent: number; goes: boolean; isRunners: boolean } | undefined;
    let blanks: number[] = [];
    for (const line of stream.toReversed()) {
      const role = roles[line];
      if (role === "blank") {
        blanks.push(line);
        continue;
      }
      const text = lines.text(line);
      const indent = indentOf(text);
      const headsPasses = role === "heading" && !!below?.goes && below.indent > indent && !mightBeTrouble(text);
      const startsQuietly = role === "started" && !!below?.isRunners;
      const isNoise = (role === "passing" || startsQuietly || headsPasses) && indentToKept <= indent;
      if (isNoise) goes[line] = 1;
      if (isNoise && below?.goes) for (const blank of blanks) goes[blank] = 1;
      indentToKept = isNoise ? Math.min(indentToKept, indent) : indent;
      below = { indent, goes: isNoise, isRunners: role === "passing" || role === "started" || role === "summary" };
      blanks = [];
    }
  }
  return goes;
}
