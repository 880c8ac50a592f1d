import { anyOf } from "../shapes.ts";
import { pytestParts } from "./causes/python.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const TOTALS = /^(?:=+ )?(?:\d+ [a-z]+|no tests ran)(?:, \d+ [a-z]+)* in [\d.]+ ?s/;

/** A space is part of the name only within its parameters. With `-s`, what follows one is the test's output. */
const TEST = String.raw`\S+\.py::[^\s[]+(?:\[(?:[^\]]|\](?! ))*\])?`;
const PERCENT = String.raw`\[ *\d+%\]`;
const NAME_THEN_PASSED = new RegExp(String.raw`${TEST}(?: <- \S+)? PASSED(?: +${PERCENT})?$`);
/** With xdist, and in the summary of `-rA`. */
const PASSED_THEN_NAME = new RegExp(String.raw`(?:\[gw\d+\] ${PERCENT} )?PASSED ${TEST} ?$`);
const DOTS = new RegExp(String.raw`(?:\S+\.py )?\.+ +${PERCENT}$`);

const TEST_HEADING = /_{3,} (?!coverage: )(.+) _{3,}$/;
const LONG_TEST_HEADING = /_+ (?!_ |coverage: )(\S{40,}) _+$/;
const REPORT_SECTION = /=+ (?:FAILURES|ERRORS|PASSES|warnings summary) =+$/;
const OTHER_SECTION = /=+ (?:short test summary|test session starts|tests coverage|slowest)/;
/** The test or file that an error is of, or the parameters alone after a very long name. */
const SHORT_NAME = /(?<=^ERROR (?:at \w{1,10} of|collecting) ).+|(?<=^[\w.]{41,200})\[.+/;

export const pytest = defineRunner({
  name: "pytest",
  version: 3,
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
  opening: /^=+ test session starts =+$/,
  passing: anyOf(NAME_THEN_PASSED, PASSED_THEN_NAME, DOTS),
  wrapped: /^[.sxXFER]+(?![a-zA-Z])|^\.+[A-Z]/,
  // With xdist.
  started: new RegExp(`^(${TEST}) $`),
  ended: new RegExp(String.raw`^\[gw\d+\] (?:${PERCENT} )?[A-Z]+ (${TEST})`),
  reportStart: anyOf(TEST_HEADING, LONG_TEST_HEADING, REPORT_SECTION),
  reportEnd: anyOf(OTHER_SECTION, /-+ coverage: /, TOTALS),
  causes: { partsOf: pytestParts, shortName: SHORT_NAME },
  summary: TOTALS,
  totals: countsIn,
  duration: / in (?<amount>[\d.]+) ?s/,
});
