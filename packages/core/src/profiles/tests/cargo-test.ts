import { anyOf } from "../shapes.ts";
import { rustParts } from "./causes/stacks.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

/** With `--nocapture`, a test's output lands before the `ok`. */
const UNIT_TEST_PASSED = /test \S+(?: - should panic)? \.\.\. ok$/;
const DOC_TEST_PASSED = /test \S+ - (?:\S.* )?\(line \d+\)(?: - compile(?: fail)?)? \.\.\. ok$/;

export const cargoTest = defineRunner({
  name: "cargo-test",
  version: 2,
  cues: ["test result: ", " ... ok"],
  hint: /test result: |test \S+ \.\.\. ok/,
  opening: /^running \d+ tests?$/,
  passing: anyOf(UNIT_TEST_PASSED, DOC_TEST_PASSED),
  reportStart: /^---- (.+) stdout ----$/,
  reportEnd: /^(?:test result: |failures:$)/,
  causes: { partsOf: rustParts },
  summary: /^test result: /,
  totals: countsIn,
  duration: /finished in (?<amount>[\d.]+)s/,
});

export const nextest = defineRunner({
  name: "nextest",
  version: 2,
  cues: ["PASS [", "FAIL ["],
  hint: /(?:PASS|FAIL) \[ *\d+\.\d+s\]/,
  opening: /^ +Starting \d+ tests? across /,
  passing: /^ {4,}PASS \[ *[\d.]+s\] /,
  reportStart: /^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/─]+\) )?(.+)/,
  reportEnd: /^ +[A-Z][A-Za-z\d ]{2,12} \[[ >]*[\d.]+s\] |^error: test run failed/,
  summary: /^ +Summary \[/,
  totals: countsIn,
  duration: /\[ *(?<amount>[\d.]+)s\]/,
});
