import { defineRunner } from "./runner.ts";

const COUNTERS = String.raw`^\d\d:\d\d \+\d+(?: ~\d+)?(?: -\d+)?: `;
const OUTCOME = "(?:All (?:other )?tests (?:passed|skipped)|Some tests failed|No tests ran)";

/** `dart test` and `flutter test` print their running counters as each test starts. */
export const dartTest = defineRunner({
  name: "dart-test",
  version: 2,
  cues: [" +"],
  hint: /\d\d:\d\d \+\d+[ :]/,
  started: new RegExp(String.raw`${COUNTERS}(?!${OUTCOME}|.*\[E\]|.*tests failed)`),
  reportStart: new RegExp(String.raw`${COUNTERS}(.+) \[E\]`),
  reportEnd: new RegExp(COUNTERS),
  summary: new RegExp(COUNTERS + OUTCOME),
  totals(line) {
    const after = (sign: string): number => Number.parseInt(line.split(":")[1]?.split(sign)[1] ?? "0", 10);
    return { passed: after("+"), failed: after("-"), skipped: after("~") };
  },
});
