import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const gradleTest = defineRunner({
  name: "gradle-test",
  version: 1,
  cues: [" PASSED", " FAILED"],
  hint: / > [^\n]{1,300} (?:PASSED|FAILED)/,
  passing: /^\S.* > .+ PASSED$/,
  reportStart: /^(\S.* > .+) FAILED$|^\S.* STANDARD_(?:OUT|ERROR)$/,
  reportEnd: "dedent",
  summary: /^\d+ tests? completed, /,
  totals(line) {
    const { failed, skipped } = countsIn(line);
    return { passed: Number.parseInt(line, 10) - failed - skipped, failed, skipped };
  },
});
