/** Runs that ended without a word about it. No one line shows these, only what is missing around it. */
import type { Lines } from "../../lines/lines.ts";
import { endsOf } from "./roles.ts";

/** Gives the reason in plain words, if it finds one. `counted` is the number of tests in all totals. */
type Check = (lines: Lines, counted: number) => string | false;

const textAt = (lines: Lines, line: number): string =>
  line < 0 || line >= lines.count ? "" : endsOf(lines.text(line));

function findLine(lines: Lines, matches: (text: string, line: number) => boolean): number | undefined {
  for (let line = 0; line < lines.count; line++) if (matches(textAt(lines, line), line)) return line;
  return undefined;
}

const holds = (lines: Lines, pattern: RegExp): boolean => findLine(lines, (text) => pattern.test(text)) !== undefined;

/** The nearest line above that is not blank, or "". */
function textAbove(lines: Lines, line: number): string {
  let above = line - 1;
  while (above >= 0 && lines.text(above).trim() === "") above--;
  return textAt(lines, above);
}

/** One mark for each test, and in pytest the share that is done. */
const MARKS = /^(\.[.sxXFE]*)(?: +\[ *\d+%\])?$/;
const SHARE_DONE = /\[ *\d+%\]$/;
/** As `unittest -v` prints it before the verdict. */
const OPEN_TEST = /^\w+ \([\w.]+\) \.\.\. ?$/;

const endsInProgress: Check = (lines) => {
  const last = textAbove(lines, lines.count);
  return (MARKS.test(last) || OPEN_TEST.test(last)) && `The output ends in the middle of a run: ${last}`;
};

/** `pytest -q` does not say how many tests it collected. While it shows a share, no test can print a dot of its own. */
const moreMarksThanResults: Check = (lines, counted) => {
  if (!holds(lines, SHARE_DONE)) return false;
  let marks = 0;
  for (let line = 0; line < lines.count; line++) marks += MARKS.exec(textAt(lines, line))?.[1]?.length ?? 0;
  return counted > 0 && marks > counted && `A run gave no totals: ${marks} tests ran, and ${counted} are counted`;
};

/** RSpec counts an example that calls `exit` as passed, gives it no mark, and runs no other. */
const rspecExited: Check = (lines) => {
  const line = findLine(lines, (text, line) => {
    if (!/^[.*]+$/.test(text)) return false;
    // Otherwise a test has printed something, and these are only the last of the marks.
    const isFirst = /^$|^Randomized with seed /.test(textAbove(lines, line));
    const examples = /^(\d+) examples?, /.exec(textAt(lines, line + 3))?.[1];
    return isFirst && Number(examples) === lines.text(line).length + 1;
  });
  return line !== undefined && "An RSpec example gave no result, as when it calls `exit`. No later one ran";
};

/** What stands above a program that has just started: nothing, npm's echo of its script, or another run's end. */
const BETWEEN_PROGRAMS = /^$|^> |^OK(?:$| \()|\d passed.{0,200} in \d/;

/** A traceback anywhere else may be a passing test's log. */
const scriptCrashed: Check = (lines) => {
  const isCrash = (text: string, line: number): boolean =>
    text === "Traceback (most recent call last):" && BETWEEN_PROGRAMS.test(textAbove(lines, line));
  const line = findLine(lines, isCrash);
  return line !== undefined && `A program crashed outside the tests, with the traceback at line ${line + 1}`;
};

const PASSED_FILE = /^(?:ok \d+ -|✔) (\S.*[._-](?:test|spec)\.[cm]?[jt]sx?)(?: \([\d.]+ms\))?$/;

/** node:test counts a file that reported no test as one test that passed. A suite of such a name has tests below it. */
const fileWithoutTests: Check = (lines) => {
  const suites = new Set<string>();
  const line = findLine(lines, (text, line) => {
    if (text.startsWith("▶ ")) suites.add(text.slice(2));
    const file = PASSED_FILE.exec(text)?.[1];
    if (!file) return false;
    return text.startsWith("✔") ? !suites.has(file) : textAt(lines, line - 1) === `# Subtest: ${file}`;
  });
  return line !== undefined && `A file reported no test, so it has none or exited early: ${textAt(lines, line)}`;
};

/** With `-v`, a Go package that ran its tests says `PASS` before `ok`. One whose `TestMain` exits 0 does not. */
const packageWithoutTests: Check = (lines) => {
  if (!holds(lines, /^=== RUN /) || !holds(lines, /^PASS$/)) return false;
  let hasPassed = false;
  const line = findLine(lines, (text, line) => {
    hasPassed ||= text.endsWith("PASS");
    if (!text.startsWith("ok  \t")) return false;
    // `tail` may have cut what stood above the first line.
    const isMissing = !hasPassed && line > 0;
    hasPassed = false;
    return isMissing;
  });
  return line !== undefined && `A package exited before its tests ended: ${textAt(lines, line)}`;
};

const cargoStopped: Check = (lines) => {
  const wentOn = holds(lines, /^error: \d+ targets? failed/);
  const hasFailed = holds(lines, /^error: test failed, to rerun pass /);
  return hasFailed && !wentOn && "Without --no-fail-fast, cargo runs no target after the first that fails";
};

const CHECKS = [
  endsInProgress,
  moreMarksThanResults,
  rspecExited,
  scriptCrashed,
  fileWithoutTests,
  packageWithoutTests,
  cargoStopped,
];

export const silentStopsIn = (lines: Lines, counted: number): string[] =>
  CHECKS.flatMap((check) => check(lines, counted) || []);
