import { anyOf } from "../shapes.ts";
import { unittestParts } from "./causes/python.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const PASSED = /^\w+ \([\w.]+\) \.\.\. ok$/;
/** A test with a docstring takes two lines: its name, then the docstring and the verdict. */
const NAME = /^test\w* \([\w.]+\)$/;
const DOCSTRING_PASSED = /(?!.* \.\.\. .* \.\.\. )\S.* \.\.\. ok$/;

/** Django's runner prints the same. */
export const unittest = defineRunner({
  name: "unittest",
  version: 2,
  cues: ["Ran ", ") ... ok"],
  hint: /Ran \d+ tests? in \d|\w\) \.\.\. ok/,
  passing: anyOf(PASSED, DOCSTRING_PASSED),
  started: NAME,
  ended: / \.\.\. ok$/,
  inContext(role, { above, text, below }) {
    if (role === "started") return below.endsWith(" ... ok") ? role : "other";
    return PASSED.test(text) || NAME.test(above) ? role : "other";
  },
  reportStart: /^(?:FAIL|ERROR): ([\w.]+ \([\w.]+\).*)/,
  reportEnd: /^Ran \d+ tests? in /,
  causes: { partsOf: unittestParts, shortName: /^\S+/ },
  summary: anyOf(/Ran \d+ tests? in /, /(?:OK|FAILED) \(\w[\w ]*=\d/, /OK$/),
  // One line counts every test, and the next takes away those that did not pass.
  totals(line) {
    const { failed, skipped } = countsIn(line.replace("expected failures", "skipped"), true);
    return { passed: Number(/^Ran (\d+)/.exec(line)?.[1] ?? 0) - failed - skipped, failed, skipped };
  },
  duration: / in (?<amount>[\d.]+)s$/,
});
