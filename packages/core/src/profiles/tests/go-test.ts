import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { anyOf, cutLine, isSought, linesWhere } from "../shapes.ts";
import { matching, trimmed } from "./causes/parts.ts";
import { saysSomething } from "./roles.ts";
import { defineRunner, showsPasses } from "./runner.ts";

const PACKAGE_VERDICT = /(?:ok {2}|FAIL|\? {3})\t/;

const LOG_ENTRY = /^ +[\w-]{1,200}\.go:\d+: /;
const COMPARES = /\b(?:got|want(?:ed)?|expected|should|must)\b/i;

/** Go prints a test's log and its failures alike. The last entry is a failure, as is any before it that sounds like one. */
function failureIn(details: readonly string[]): number {
  const entries = matching(details, LOG_ENTRY);
  const soundsLikeFailure = (entry: number): boolean => {
    const text = details.slice(entries[entry], entries[entry + 1]).join("\n");
    return COMPARES.test(text) || reportsTrouble(text);
  };
  let firstFailure = entries.length - 1;
  while (firstFailure > 0 && soundsLikeFailure(firstFailure - 1)) firstFailure--;
  return firstFailure > 0 ? (entries[firstFailure] ?? 0) : 0;
}

export const goTest = defineRunner({
  name: "go-test",
  version: 2,
  cues: ["--- PASS: ", "--- FAIL: ", "=== RUN   ", "ok  \t"],
  passing: /^ *--- PASS: \S+ \([\d.]+s\)$/,
  started: /^=== (?:RUN|PAUSE|CONT|NAME) +(\S+)$/,
  ended: /--- (?:PASS|FAIL|SKIP): (\S+) /,
  verdictRepeatsStart: true,
  reportStart: /^ *--- FAIL: (\S+) |^panic: /,
  reportEnd: anyOf(/=== /, /FAIL\b/, /ok {2}\t/, / *--- (?:PASS|SKIP): /),
  outputOf: /^=== (?:RUN|CONT|NAME) +(\S+)/,
  failureIn,
  causes: { partsOf: (details) => [{ what: "captured output", lines: trimmed(details, 0, failureIn(details)) }] },
  summary: anyOf(PACKAGE_VERDICT, /(?:PASS|FAIL)$/),
  listsPackages: { skipped: /^ *--- SKIP: / },
  // A panic is the report of the test above it, and a test with failed subtests has none of its own.
  refine(reports) {
    const parents = new Set(reports.map(({ name = "" }) => name.slice(0, name.lastIndexOf("/") + 1)));
    return reports.flatMap((report, at) => {
      const next = reports[at + 1];
      if (!report.name) return reports[at - 1]?.name ? [] : [{ ...report, name: report.heading }];
      if (next && !next.name) return [{ ...report, details: [...report.details, next.heading, ...next.details] }];
      return parents.has(`${report.name}/`) && !saysSomething(report) ? [] : [report];
    });
  },
});

const PASSED_PACKAGE = /^ok {2}\t\S+\t(?:[\d.]+s|\(cached\))$/;
const UNTESTED_PACKAGE = /^\? {3}\t\S+\t\[no test files\]$/;

/** Without `-v`, a package's line is what a test's line is elsewhere. Go prints no total, so the marker has the count. */
export const goPackages: Profile = {
  name: "go-packages",
  version: 2,
  level: "normal",
  cues: ["ok  \t"],
  *claim(input: ProfileInput): Iterable<Claim> {
    const { lines, isUnclaimed } = input;
    const isLike = (pattern: RegExp, line: number): boolean =>
      isUnclaimed(line) &&
      pattern.test(lines.text(line)) &&
      !reportsTrouble(lines.whole(line)) &&
      !isSought(input.command, lines.text(line));
    const passed = linesWhere(lines, (line) => isLike(PASSED_PACKAGE, line) && lines.text(line - 1) !== "PASS");
    const untested = linesWhere(lines, (line) => isLike(UNTESTED_PACKAGE, line));
    if (showsPasses(input, passed.length + untested.length)) return;
    for (const line of passed) yield cutLine(lines, line, "passing", `${passed.length} packages that passed`);
    for (const line of untested) yield cutLine(lines, line, "detail", `${untested.length} packages that have no tests`);
  },
};
