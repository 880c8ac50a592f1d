import type { Lines } from "../../lines/lines.ts";
import type { Profile } from "../../model/profile.ts";
import { indentOf } from "../../model/text.ts";
import type { CauseFormat } from "./causes/parts.ts";
import type { TestTotals } from "./report.ts";

/** How one test runner prints, line by line. Patterns see a line's text, without colour or prefix. */
export interface RunnerFormat extends Pick<Profile, "name" | "version" | "cues" | "hint"> {
  /** The runner's first line. What looks like a pass above it is another program's. */
  opening?: RegExp;
  /** A test or file that passed, with nothing else to say: no skip, retry, warning or output. */
  passing?: RegExp;
  /** Those passes that any script might print. They are believed only if the summary counts as many. */
  tick?: RegExp;
  /** A pass is a bare name, so the summary must count exactly as many. */
  hasNoMark?: boolean;
  /** A suite's name. It goes only if all that is indented below it passed. */
  heading?: RegExp;
  /** A line that only says that a test or file has started. It stays above any output, which it names the source of. */
  started?: RegExp;
  /** Any verdict. Its group 1 is that of the `started` line which it ends. Without it, only the summary ends a start. */
  ended?: RegExp;
  /** A second look at a pass, start or heading, for a format in which the lines around it decide. */
  inContext?(role: Role, around: { above: string; text: string; below: string }): Role;
  /** A line that goes on from the one above, which names its file. That line passes only if all of these do too. */
  wrapped?: RegExp;
  /** The verdict names the test again, so its start can go even where the names of passing tests stay. */
  verdictRepeatsStart?: boolean;
  /** Opens text that is not the runner's own, so nothing in it counts as passing. Its group 1 names a failed test. */
  reportStart: RegExp;
  /** The first line after such text; `dedent` is the first line that is not indented below its start. */
  reportEnd: RegExp | "dedent";
  /** Reports come only after the summary; before it, the same line is a failed test's place in the list. */
  reportsFollowSummary?: boolean;
  /** For a runner that prints a test's output before its verdict: the line that names the test, in group 1. */
  outputOf?: RegExp;
  /** For a heading that is the same for every file: the file that the line above it names. */
  fileOf?(heading: string, lineAbove: string): string | undefined;
  /** For a runner that prints a log and a failure alike: where among the details the failure begins. */
  failureIn?(details: readonly string[]): number;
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
  /** What its reports of one cause have in common. Without it, each report stays whole. */
  causes?: CauseFormat;
  /** Turns one stream's reports into a report for each failed test. Without it, those that say nothing are left out. */
  refine?(reports: RawReport[]): RawReport[];
}

/** The lines from one `reportStart` to its end. */
export interface RawReport {
  name: string | undefined;
  heading: string;
  details: string[];
}

export const saysSomething = ({ details }: RawReport): boolean => details.some((text) => indentOf(text) >= 0);

/** For a runner that lists skips and warnings as it does failures. A report without a name heads such a list. */
export function listedUnder(failures: RegExp, reports: readonly RawReport[]): RawReport[] {
  let isFailure = true;
  return reports.filter(({ name, heading }) => {
    if (name === undefined) isFailure = failures.test(heading);
    return isFailure && name !== undefined;
  });
}

export type Role =
  | "other"
  | "blank"
  | "passing"
  | "heading"
  | "started"
  /** A start without a verdict, or the last pass of a run without a summary. */
  | "unfinished"
  | "reportStart"
  | "report"
  | "summary";

/** A test's name can hold a whole error message, and output that lands on its line can too. Such a line stays. */
export const quotesMessage = (text: string): boolean =>
  (text.includes(":") && /(?:Error|Exception|\b(?:error|fatal|panic|[Ww]arning)): /.test(text)) ||
  /Permission denied|panicked at|error TS\d| FAILED/.test(text);

const END_LENGTH = 400;

/** A runner's line is known by how it begins and ends. Without the middle of a long one, no pattern can take long. */
export const endsOf = (text: string): string =>
  text.length <= 2 * END_LENGTH ? text : text.slice(0, END_LENGTH) + text.slice(-END_LENGTH);

/** What each line is to the runner. */
export function rolesOf(
  format: RunnerFormat,
  lines: Lines,
  isUnedited: (line: number) => boolean = () => true,
): Role[] {
  const roles = new Array<Role>(lines.count).fill("other");
  for (const stream of lines.streams) {
    let reportIndent: number | undefined;
    let sawStart = false;
    let sawSummary = false;
    for (let at = 0; at < stream.length; at++) {
      const line = stream[at] as number;
      if (!isUnedited(line)) continue;
      const text = endsOf(lines.text(line));
      if (reportIndent !== undefined && endsReport(format, text, reportIndent)) reportIndent = undefined;
      const mayStart: boolean =
        (reportIndent === undefined || format.reportEnd !== "dedent") && (sawSummary || !format.reportsFollowSummary);
      const starts: boolean = mayStart && format.reportStart.test(text);
      if (starts) {
        reportIndent = indentOf(text);
        sawStart = true;
      } else if (!sawStart && format.reportTail?.test(text)) {
        for (const earlier of stream.subarray(0, at)) if (isUnedited(earlier)) roles[earlier] = "report";
        reportIndent = 0;
        sawStart = true;
      }
      if (reportIndent === undefined) roles[line] = roleAt(format, lines, stream, at);
      else roles[line] = starts ? "reportStart" : "report";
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

const MAY_GO = ["passing", "started", "heading"] as const;

function roleAt(format: RunnerFormat, lines: Lines, stream: Uint32Array, at: number): Role {
  const textAt = (position: number): string => lines.text(stream[position] ?? -1);
  const whole = textAt(at);
  const text = endsOf(whole);
  if (indentOf(text) < 0) return "blank";
  if (format.summary.test(text)) return "summary";
  const role = MAY_GO.find((role) => format[role]?.test(text));
  if (!role || text !== whole || quotesMessage(text)) return "other";
  for (let next = at + 1; format.wrapped?.test(textAt(next)) && !format.wrapped.test(text); next++) {
    if (!format.passing?.test(endsOf(textAt(next)))) return "other";
  }
  return format.inContext?.(role, { above: textAt(at - 1), text, below: textAt(at + 1) }) ?? role;
}

export const hasSpoken = (roles: readonly Role[]): boolean =>
  roles.some((role) => role === "summary" || role === "passing" || role === "started");

export const countOf = (roles: readonly Role[], wanted: Role): number =>
  roles.reduce((count, role) => (role === wanted ? count + 1 : count), 0);
