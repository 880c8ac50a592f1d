import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

/** The `PASS: name` lines of `make check`, which many shell harnesses print too. */
export const automake = defineRunner({
  name: "automake",
  version: 2,
  cues: ["PASS: "],
  passing: /^PASS: \S+$/,
  reportStart: /^(?:FAIL|ERROR|XPASS): (\S+)$/,
  reportEnd: "dedent",
  failedAfter: /^(?:FAIL|ERROR|XPASS): (\S+)$/,
  summary: /^# (?:TOTAL|PASS|SKIP|XFAIL|FAIL|XPASS|ERROR): +\d+$/,
  totals: (line) => countsIn(line.replace(/ +/g, " "), true),
});
