import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const gradleTest = defineRunner({
  name: "gradle-test",
  version: 2,
  cues: [" PASSED", " FAILED"],
  hint: / > [^\n]{1,300} (?:PASSED|FAILED)/,
  opening: /^> Task :/,
  passing: /^\S.* > .+ PASSED$/,
  reportStart: /^(\S.* > .+) FAILED$|^\S.* STANDARD_(?:OUT|ERROR)$/,
  reportEnd: "dedent",
  summary: /^\d+ tests? completed, |^BUILD (?:SUCCESSFUL|FAILED) in /,
  totals(line) {
    if (line.startsWith("BUILD")) return undefined;
    const { failed, skipped } = countsIn(line);
    return { passed: Number.parseInt(line, 10) - failed - skipped, failed, skipped };
  },
});
