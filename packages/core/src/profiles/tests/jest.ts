import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const jest = defineRunner({
  name: "jest",
  version: 1,
  cues: ["Test Suites: ", "PASS ", "FAIL "],
  hint: /Test Suites: +\d|(?:PASS|FAIL) [^\n]{1,300}\.[cm]?[jt]sx?\b/,
  passing: /^ ?PASS +(?:\S+ +){0,3}\S+\.[cm]?[jt]sx?(?: \([\d.]+ m?s(?:, \d+ MB heap size)?\))?$|^(?: {2})+[✓√] /,
  heading: /^(?: {2})+[^\s✕×○✎●›]/,
  reportStart: /^ {2}● (?:Console$|(.+))|^ {2}console\.\w+$/,
  // Jest indents all that a test printed or compared, so a line at the margin is its own.
  reportEnd: /^ ?(?:PASS|FAIL) |^(?:Test Suites:|Snapshot Summary|Summary of all failing tests|-{3,}\|)/,
  reportTail: /^ {4}> +\d+ \|/,
  summary: /^(?:Test Suites|Tests|Snapshots|Time): +\d/,
  totals: (line) => (line.startsWith("Tests:") ? countsIn(line) : undefined),
  duration: /^Time: +(?<amount>[\d.]+) (?<unit>m?s)/,
});
