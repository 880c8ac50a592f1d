import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const unittest = defineRunner({
  name: "unittest",
  version: 1,
  cues: ["Ran ", ") ... ok"],
  hint: /Ran \d+ tests? in \d|\w\) \.\.\. ok/,
  passing: /^\w+ \([\w.]+\) \.\.\. ok$/,
  reportStart: /^(?:FAIL|ERROR): (\w+ \([\w.]+\).*)/,
  reportEnd: /^Ran \d+ tests? in /,
  summary: /^(?:Ran \d+ tests? in |(?:OK|FAILED) \(\w[\w ]*=\d|OK$)/,
  // One line counts every test, and the next takes away those that did not pass.
  totals(line) {
    const { failed, skipped } = countsIn(line.replace("expected failures", "skipped"), true);
    return { passed: Number(/^Ran (\d+)/.exec(line)?.[1] ?? 0) - failed - skipped, failed, skipped };
  },
  duration: / in (?<amount>[\d.]+)s$/,
});
