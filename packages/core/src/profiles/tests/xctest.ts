import { anyOf } from "../shapes.ts";
import { defineRunner } from "./runner.ts";

/** `-[Module.Suite test]` on Apple's systems, and `Suite.test` elsewhere. */
const CASE = "Test [Cc]ase '([^']+)'";
const TIME = String.raw`\([\d.]+ seconds\)\.?$`;

export const xctest = defineRunner({
  name: "xctest",
  version: 1,
  cues: ["Test Case '", "Test case '"],
  passing: new RegExp(`^${CASE} passed (?:on '[^']+' )?${TIME}`),
  started: new RegExp(String.raw`^${CASE} started(?:\.| at [\d :.-]+)$`),
  ended: new RegExp(`${CASE} (?:passed|failed|skipped) `),
  verdictRepeatsStart: true,
  reportStart: /^\S.*:\d+: error: (?:-\[|\S+ : )/,
  reportEnd: /^Test (?:[Cc]ase|Suite) '/,
  failedAfter: new RegExp(`^${CASE} failed `),
  // Each suite has its own, and so does each suite around it, so they cannot be added up.
  summary: anyOf(/Test Suite '.+' (?:passed|failed) at /, /\s+Executed \d+ tests?, with /),
  listsPackages: { skipped: new RegExp(`^${CASE} skipped `) },
});
