import { anyOf } from "../shapes.ts";
import { defineRunner } from "./runner.ts";

const PASSED = /\[ {7}OK \] \S+ \(\d+ ms\)$/;
/** It says only how long the suite took. */
const SUITE_END = /\[-{10}\] \d+ tests? from \S+ \(\d+ ms total\)$/;
const COUNT = /^\[ +(?<outcome>PASSED|FAILED|SKIPPED) +\] (?<count>\d+) tests?[.,]/;
const DISABLED = /^ {2}YOU HAVE (\d+) DISABLED TESTS?$/;

export const googleTest = defineRunner({
  name: "googletest",
  version: 1,
  cues: ["[ RUN      ] ", "[  PASSED  ] "],
  opening: /^\[={10}\] Running \d/,
  passing: anyOf(PASSED, SUITE_END),
  // A test or a suite.
  started: /^\[(?: RUN {6}\]|-{10}\] \d+ tests? from) (\S+)$/,
  ended: /\[(?: +(?:OK|FAILED|SKIPPED) +\]|-{10}\] \d+ tests? from) ([^\s,]+)[ ,].*ms(?: total)?\)$/,
  verdictRepeatsStart: true,
  reportStart: /^\S+(?::\d+: Failure$|\(\d+\): error: )|^unknown file: (?:Failure|error)/,
  reportEnd: /^\[ +(?:FAILED|OK|RUN) +\] /,
  failedAfter: /^\[ {2}FAILED {2}\] ([^\s,]+)[ ,].*ms\)$/,
  summary: anyOf(COUNT, DISABLED, /\[={10}\] \d+ tests? from .* ran\./),
  totals(line) {
    const disabled = DISABLED.exec(line)?.[1];
    if (disabled) return { passed: 0, failed: 0, skipped: Number(disabled) };
    const { outcome, count } = COUNT.exec(line)?.groups ?? {};
    return outcome ? { passed: 0, failed: 0, skipped: 0, [outcome.toLowerCase()]: Number(count) } : undefined;
  },
  duration: /\((?<amount>\d+) (?<unit>ms) total\)/,
});
