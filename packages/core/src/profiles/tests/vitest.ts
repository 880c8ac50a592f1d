import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const PROJECT = String.raw`(?:\|[^|]{1,80}\| | \S{1,80} {2})?`;
const FILE = String.raw`\S+\.[cm]?[jt]sx?`;
const TIME = String.raw`[\d.]+m?s(?: \d+ MB heap used)?`;

export const vitest = defineRunner({
  name: "vitest",
  version: 1,
  cues: ["Test Files ", " RUN ", "✓ "],
  hint: /Test Files +\d| RUN +v\d|✓ [^\n]{1,300}\.[cm]?[jt]sx? +[(>]/,
  passing: new RegExp(
    [
      String.raw`^ ?✓ ${PROJECT}${FILE} +\(\d+(?: tests?)?\)(?: +${TIME})?$`,
      String.raw`^ ?✓ ${PROJECT}${FILE} > (?!.*\((?:retry|repeat) x\d)`,
      `^ {3}(?: {2})*✓ .* ${TIME}$`,
    ].join("|"),
  ),
  reportStart: /^ ?FAIL +(.+)|^⎯{2,} (?:Failed (?:Tests|Suites)|Unhandled|Startup Error)/,
  reportEnd: /^ {0,2}(?:Test Files|Snapshots) +\d|^ RUN +v\d/,
  reportTail: /^⎯{2,}\[\d+\/\d+\]⎯/,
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
