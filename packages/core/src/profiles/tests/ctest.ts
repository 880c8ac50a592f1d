import { anyOf } from "../shapes.ts";
import { saysSomething } from "./roles.ts";
import { defineRunner } from "./runner.ts";

/** A test's name, and the dots that lead to its outcome. */
const VERDICT = String.raw`^ *\d+/\d+ Test +#\d+: (\S(?:.*?\S)??) \.+`;
const SHARE_PASSED = /^\d+% tests passed(?:, (?<failed>\d+) tests? failed)? out of (?<run>\d+)$/;
const NOT_RUN = /^\t *\d+ - .* \((?:Skipped|Disabled)\)$/;

export const ctest = defineRunner({
  name: "ctest",
  version: 1,
  cues: [" Passed ", "% tests passed"],
  hint: /\d Test +#\d+: /,
  opening: /^Test project /,
  passing: new RegExp(String.raw`${VERDICT} {3}Passed +[\d.]+ sec$`),
  started: /^ +Start +\d+: (\S.*)$/,
  ended: new RegExp(String.raw`${VERDICT}(?: {3}Passed|\*{3}|[A-Z])`),
  verdictRepeatsStart: true,
  reportStart: new RegExp(String.raw`${VERDICT}(?:\*{3}(?!Skipped|Not Run \(Disabled)|[A-Z][\w ]{1,40}\*{3})`),
  reportEnd: /^ +Start +\d+: |^ *\d+\/\d+ Test +#\d|^\d+% tests passed/,
  summary: anyOf(SHARE_PASSED, NOT_RUN, /Total Test time /),
  totals(line) {
    // CTest counts a skipped test as passed, and a disabled one not at all.
    if (NOT_RUN.test(line)) return { passed: line.endsWith("(Skipped)") ? -1 : 0, failed: 0, skipped: 1 };
    const { run, failed = 0 } = SHARE_PASSED.exec(line)?.groups ?? {};
    return run ? { passed: Number(run) - Number(failed), failed: Number(failed), skipped: 0 } : undefined;
  },
  duration: /= +(?<amount>[\d.]+) sec/,
  // Of a test that timed out or crashed, the outcome is all that is known.
  refine: (reports) =>
    reports.map((report) =>
      saysSomething(report)
        ? report
        : { ...report, details: [report.heading.slice(report.heading.indexOf("***") + 3)] },
    ),
});
