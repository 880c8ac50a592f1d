import { errorParts } from "./causes/stacks.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const PROJECT = String.raw`(?:\|[^|]{1,80}\| | \S{1,80} {2})?`;
const FILE = String.raw`\S+\.[cm]?[jt]sx?`;
const TIME = String.raw`[\d.]+m?s(?: \d+ MB heap used)?`;

const FILE_PASSED = String.raw`^ ?✓ ${PROJECT}${FILE} +\(\d+(?: tests?)?\)(?: +${TIME})?$`;
const TEST_PASSED = String.raw`^ ?✓ ${PROJECT}${FILE} > (?!.*\((?:retry|repeat) x\d)`;
/** Below its file: a slow test, or any in the `tree` reporter. */
const NESTED_TEST_PASSED = `^ {3}(?: {2})*✓ .* ${TIME}$`;

export const vitest = defineRunner({
  name: "vitest",
  version: 2,
  cues: ["Test Files ", " RUN ", "✓ "],
  hint: /Test Files +\d| RUN +v\d|✓ [^\n]{1,300}\.[cm]?[jt]sx? +[(>]/,
  opening: /^ RUN +v\d/,
  passing: new RegExp([FILE_PASSED, TEST_PASSED, NESTED_TEST_PASSED].join("|")),
  reportStart: /^ ?FAIL +(.+)|^⎯{2,} (?:Failed (?:Tests|Suites)|Unhandled|Startup Error)/,
  reportEnd: /^ {0,2}(?:Test Files|Snapshots) +\d|^ RUN +v\d/,
  reportTail: /^⎯{2,}\[\d+\/\d+\]⎯/,
  causes: { partsOf: errorParts, shortName: /(?<= > )[^>]+$|^\S+(?= \[ )/ },
  summary: /^ *(?:(?:Test Files|Tests|Errors|Snapshots) {2}|Duration {2})\d/,
  totals: (line) => (/^ *Tests /.test(line) ? countsIn(line) : undefined),
  duration: /^ *Duration +(?<amount>[\d.]+)(?<unit>m?s)/,
  // Tests that failed in the same way are stacked above one report.
  refine(reports) {
    let shared: string[] = [];
    return reports
      .toReversed()
      .map((report) => {
        if (report.details.length > 0) shared = report.details;
        return { ...report, details: shared };
      })
      .reverse();
  },
});
