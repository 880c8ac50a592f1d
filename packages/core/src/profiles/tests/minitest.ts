import { anyOf } from "../shapes.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const TOTALS = /^(\d+) (?:runs|tests), \d+ assertions, \d+ failures, /;
/** With `-v`. What a test prints lands between the first `=` and the time. */
const PASSED = /^[^\s#][^#=]*#test_(?:[^=]|=(?! ))* = [\d.]+ s = \.$/;

export const minitest = defineRunner({
  name: "minitest",
  version: 1,
  cues: [" assertions, ", " s = ."],
  hint: /\d assertions, \d+ failures, \d+ errors, \d+ skips|\d s = \./,
  opening: /^Run options: /,
  passing: PASSED,
  // Rails prints each report as it happens, and without a number.
  reportStart: /^(?: +\d+\) )?(Failure|Error|Skipped):$/,
  reportEnd: anyOf(TOTALS, PASSED, /Finished in \d/, /(?:bin\/)?rails test /),
  summary: anyOf(TOTALS, /Finished in [\d.]+s, /),
  totals(line) {
    const runs = TOTALS.exec(line)?.[1];
    const { failed, skipped } = countsIn(line);
    return runs === undefined ? undefined : { passed: Number(runs) - failed - skipped, failed, skipped };
  },
  duration: /^Finished in (?<amount>[\d.]+)s/,
  // The line below the heading is `Class#test [file:line]:`.
  refine: (reports) =>
    reports
      .filter(({ name }) => name !== "Skipped")
      .map(({ heading, details: [title = "", ...details] }) => {
        const [name, place] = title.replace(/\]?:$/, "").split(/ \[(?=[^[]*$)/);
        return { name, heading, details: place ? [...details, `at ${place}`] : details };
      }),
});
