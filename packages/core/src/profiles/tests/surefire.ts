import { errorParts } from "./causes/stacks.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const surefire = defineRunner({
  name: "surefire",
  version: 2,
  cues: ["Tests run: "],
  hint: /Tests run: \d+, Failures: /,
  passing: /^(?:\[INFO\] )?Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: /,
  started: /^(?:\[INFO\] )?Running ([\w.$]+)$/,
  ended: /Tests run: .*, Time elapsed: (?:.* in (\S+)$)?/,
  reportStart: /^(?:\[ERROR\] )?(?!Tests run)(\S+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/,
  reportEnd: /^\[(?:INFO|WARNING|ERROR)\]|^(?:Running |Results ?:)/,
  causes: { partsOf: errorParts, shortName: /(?<=\.)[^.]+$/ },
  summary: /^(?:\[[A-Z]+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/,
  totals(line) {
    const { failed, skipped } = countsIn(line, true);
    return { passed: Number(/run: (\d+)/.exec(line)?.[1]) - failed - skipped, failed, skipped };
  },
});
