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
  passing: RegExp;
  /** A suite's name. It goes only if all that is indented below it passed. */
  heading?: RegExp;
  /** A line that only says that a test has started. */
  started?: RegExp;
  /** Opens text that is not the runner's own, so nothing in it counts as passing. Its group 1 names a failed test. */
  reportStart: RegExp;
  /** The first line after such text; `dedent` is the first line that is not indented below its start. */
  reportEnd: RegExp | "dedent";
  /** Occurs only within a report, and so shows that `tail` cut off the report's start. */
  reportTail?: RegExp;
  /** A line of the closing summary. */
  summary: RegExp;
  /** The numbers of tests that a summary line gives, if it gives any. */
  totals(line: string): TestTotals | undefined;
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
    for (const [at, line] of stream.entries()) {
      if (!isOpen(line)) continue;
      const text = lines.text(line);
      if (reportIndent !== undefined && endsReport(format, text, reportIndent)) reportIndent = undefined;
      const starts = format.reportStart.test(text) && (reportIndent === undefined || format.reportEnd !== "dedent");
      if (starts) {
        reportIndent = indentOf(text);
        sawStart = true;
      } else if (!sawStart && format.reportTail?.test(text)) {
        for (const earlier of stream.subarray(0, at)) if (isOpen(earlier)) roles[earlier] = "report";
        reportIndent = 0;
        sawStart = true;
      }
      roles[line] = starts ? "reportStart" : reportIndent === undefined ? roleOf(format, text) : "report";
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
  if (format.passing.test(text)) return "passing";
  if (format.started?.test(text)) return "started";
  return format.heading?.test(text) ? "heading" : "other";
}

function readRun(format: RunnerFormat, lines: Lines, roles: readonly Role[]): TestReport | undefined {
  const run: TestReport = { runner: format.name, failures: [] };
  const reports = new Map<string, string[]>();
  for (const stream of lines.streams) {
    let details: string[] = [];
    for (const line of stream) {
      const role = roles[line];
      if (role === "report") details.push(lines.text(line));
      else if (role === "reportStart") {
        details = [lines.text(line)];
        const name = format.reportStart.exec(lines.text(line))?.slice(1).find(Boolean);
        if (name) reports.set(name, details);
      } else if (role === "summary") {
        const totals = format.totals(lines.text(line));
        if (totals) run.totals = addTotals(run.totals, totals);
        const time = format.duration?.exec(lines.text(line))?.groups;
        if (time) run.seconds = (run.seconds ?? 0) + Number(time.amount) / (time.unit === "ms" ? 1000 : 1);
      }
    }
  }
  if (!run.totals && !roles.includes("passing")) return undefined;
  for (const [name, [, ...details]] of reports) {
    if (details.some((line) => indentOf(line) >= 0)) run.failures.push(describeFailure(name, details));
  }
  return run;
}

function* claimRun(format: RunnerFormat, input: ProfileInput): Iterable<Claim> {
  const { lines } = input;
  const roles = rolesOf(format, lines, input.isFree);
  const run = readRun(format, lines, roles);
  if (!run) return;
  const passingLines = roles.filter((role) => role === "passing").length;
  const keepsNames = showsPasses(input, Math.min(passingLines, run.totals?.passed || passingLines));
  const goes = keepsNames ? new Uint8Array(lines.count) : linesThatGo(lines, roles);

  for (let from = 0, to = 1; from < lines.count; from = to++) {
    const role = roles[from];
    if (goes[from]) {
      while (goes[to]) to++;
      yield omit(from, to, "passing", "passing tests");
    } else if (role === "summary" || role === "reportStart" || (role === "report" && isValue(lines.text(from)))) {
      yield keep(from);
    } else if (role === "report" || (role === "passing" && keepsNames)) {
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
    let below: { indent: number; goes: boolean } | undefined;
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
      const isNoise = (role === "passing" || role === "started" || headsPasses) && indentToKept <= indent;
      if (isNoise) goes[line] = 1;
      if (isNoise && below?.goes) for (const blank of blanks) goes[blank] = 1;
      indentToKept = isNoise ? Math.min(indentToKept, indent) : indent;
      below = { indent, goes: isNoise };
      blanks = [];
    }
  }
  return goes;
}
