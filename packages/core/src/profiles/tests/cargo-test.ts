import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const cargoTest = defineRunner({
  name: "cargo-test",
  version: 1,
  cues: ["test result: ", " ... ok"],
  hint: /test result: |test \S+ \.\.\. ok/,
  passing: /^test \S.* \.\.\. ok$/,
  reportStart: /^---- (.+) stdout ----$/,
  reportEnd: /^(?:test result: |failures:$)/,
  summary: /^test result: /,
  totals: countsIn,
  duration: /finished in (?<amount>[\d.]+)s/,
});

export const nextest = defineRunner({
  name: "nextest",
  version: 1,
  cues: ["PASS [", "FAIL ["],
  hint: /(?:PASS|FAIL) \[ *\d+\.\d+s\]/,
  passing: /^ {4,}PASS \[ *[\d.]+s\] /,
  reportStart: /^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/─]+\) )?(.+)/,
  reportEnd: /^ +[A-Z][A-Za-z\d ]{2,12} \[[ >]*[\d.]+s\] |^error: test run failed/,
  summary: /^ +Summary \[/,
  totals: countsIn,
  duration: /\[ *(?<amount>[\d.]+)s\]/,
});
