import { trimmed } from "./causes/parts.ts";
import { errorParts } from "./causes/stacks.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const OUTPUT = / > .* STANDARD_(?:OUT|ERROR)$/;

export const gradleTest = defineRunner({
  name: "gradle-test",
  version: 2,
  cues: [" PASSED", " FAILED"],
  hint: / > [^\n]{1,300} (?:PASSED|FAILED)/,
  opening: /^> Task :/,
  passing: /^\S.* > .+ PASSED$/,
  reportStart: /^(\S.* > .+) FAILED$|^\S.* STANDARD_(?:OUT|ERROR)$/,
  reportEnd: "dedent",
  causes: {
    partsOf: (details, name) =>
      OUTPUT.test(name)
        ? [{ what: "captured output", lines: trimmed(details, 0, details.length) }]
        : errorParts(details, name),
    shortName: /(?<= > )[^>]+$/,
    nameIn: (heading) => (OUTPUT.test(heading) ? heading : undefined),
  },
  summary: /^\d+ tests? completed, |^BUILD (?:SUCCESSFUL|FAILED) in /,
  totals(line) {
    if (line.startsWith("BUILD")) return undefined;
    const { failed, skipped } = countsIn(line);
    return { passed: Number.parseInt(line, 10) - failed - skipped, failed, skipped };
  },
});
