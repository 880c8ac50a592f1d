import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const TOTALS = /^(?:=+ )?(?:\d+ [a-z]+|no tests ran)(?:, \d+ [a-z]+)* in [\d.]+ ?s/;

export const pytest = defineRunner({
  name: "pytest",
  version: 1,
  cues: [
    "test session starts",
    ".py::",
    ".py .",
    " passed in ",
    " failed in ",
    " passed, ",
    " failed, ",
    " error in ",
    " errors in ",
  ],
  hint: /= test session starts =|\.py::\S|\.py \.+ +\[ *\d+%\]|\d (?:passed|failed|errors?)[\w ,]{0,80} in \d+\.\d+s/,
  passing:
    /^\S+\.py::.+ PASSED(?: +\[ *\d+%\])?$|^(?:\[gw\d+\] \[ *\d+%\] )?PASSED \S+\.py::|^(?:\S+\.py )?\.+ +\[ *\d+%\]$/,
  started: /^\S+\.py::\S+ $/,
  reportStart:
    /^_{3,} (?!coverage: )(.+) _{3,}$|^_+ (?!_ |coverage: )(\S{40,}) _+$|^=+ (?:FAILURES|ERRORS|PASSES|warnings summary) =+$/,
  reportEnd: new RegExp(
    `^=+ (?:short test summary|test session starts|tests coverage|slowest)|^-+ coverage: |${TOTALS.source}`,
  ),
  summary: TOTALS,
  totals: countsIn,
  duration: / in (?<amount>[\d.]+) ?s/,
});
