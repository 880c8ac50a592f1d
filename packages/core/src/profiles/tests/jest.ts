import { anyOf } from "../shapes.ts";
import { errorParts } from "./causes/stacks.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

/** A project's name may come before the file, and its time and heap after it. */
const FILE_PASSED = / ?PASS +(?:\S+ +){0,3}\S+\.[cm]?[jt]sx?(?: \([\d.]+ m?s(?:, \d+ MB heap size)?\))?$/;
const FILE_FAILED = /^ ?FAIL +(\S.*?)(?: \([\d.]+ m?s\))?$/;
const NOT_LOADED = "  ● Test suite failed to run";
const TICK = /^(?: {2})+[✓√] /;
const NEXT_FILE = / ?(?:PASS|FAIL) /;
const CLOSING_SECTION = /(?:Test Suites:|Snapshot Summary|Summary of all failing tests)/;
const COVERAGE_TABLE = /-{3,}\|/;

export const jest = defineRunner({
  name: "jest",
  version: 2,
  cues: ["Test Suites: ", "PASS ", "FAIL "],
  hint: /Test Suites: +\d|(?:PASS|FAIL) [^\n]{1,300}\.[cm]?[jt]sx?\b/,
  opening: anyOf(NEXT_FILE),
  passing: anyOf(FILE_PASSED, TICK),
  tick: TICK,
  heading: /^(?: {2})+[^\s✕×○✎●›]/,
  reportStart: /^ {2}● (?:Console$|(.+))|^ {2}console\.\w+$/,
  // Jest indents all that a test printed or compared, so a line at the margin is its own.
  reportEnd: anyOf(NEXT_FILE, CLOSING_SECTION, COVERAGE_TABLE),
  reportTail: /^ {4}> +\d+ \|/,
  fileOf: (heading, lineAbove) => (heading === NOT_LOADED ? FILE_FAILED.exec(lineAbove)?.[1] : undefined),
  causes: { partsOf: errorParts, shortName: /(?<= › )[^›]+$/ },
  summary: /^(?:Test Suites|Tests|Snapshots|Time): +\d/,
  totals: (line) => (line.startsWith("Tests:") ? countsIn(line) : undefined),
  duration: /^Time: +(?<amount>[\d.]+) (?<unit>m?s)/,
});
