import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

const point = (n) =>
  `# Subtest: handles the case number ${n}\nok ${n} - handles the case number ${n}\n  ---\n  duration_ms: 0.12\n  ...`;
const run = (count = 40) =>
  `TAP version 13\n${times(count, point)}1..${count}\n# tests ${count}\n# pass ${count}\n# duration_ms 81.5\n`;
const strict = (text) => shown(text, { level: "strict" });

it("keeps the version, plan, totals and duration", () => {
  expect(strict(run())).toMatch(
    /^TAP version 13\n\[tof: passing tests, lines 2-201\]\n1\.\.40\n# tests 40\n# pass 40\n# duration_ms 81\.5\n\[tof: /,
  );
});

it("reads TAP whose plan comes first", () => {
  expect(strict(`1..60\n${times(60, (n) => `ok ${n} a test of some length`)}`)).toMatch(
    /^1\.\.60\n\[tof: passing tests, lines 2-61\]/,
  );
});

it.each([
  ["a skip", "ok 7 - handles the case number 7\n", "ok 7 - later # SKIP no network\n"],
  ["a to-do", "ok 7 - handles the case number 7\n", "not ok 7 - later # TODO\n"],
  ["a comment", "# Subtest: handles the case number 7\n", "# seed 4711\n# Subtest: handles the case number 7\n"],
  [
    "foreign text",
    "# Subtest: handles the case number 7\n",
    "listening on :80\n# Subtest: handles the case number 7\n",
  ],
  [
    "diagnostics",
    "ok 7 - handles the case number 7\n  ---\n",
    "ok 7 - handles the case number 7\n  ---\n  retries: 2\n",
  ],
])("keeps %s", (_, before, after) => {
  const text = strict(run().replace(before, after));
  expect(text).toContain("tap-success@1");
  expect(text).toContain(after.replace(/# Subtest.*\n/, ""));
});

it.each([
  ["a plan that disagrees", run().replace("1..40", "1..41")],
  ["no plan", run().replace("1..40\n", "")],
  ["two plans", run().replace("1..40\n", "1..40\n1..40\n")],
  ["a number out of order", run().replace("ok 7 ", "ok 9 ")],
  ["a missing first test", run().replace(`${point(1)}\n`, "")],
  ["an unclosed YAML block", run().replace("  ...\n", "")],
  ["a bail-out", run().replace("1..40", "Bail out! no database\n1..40")],
])("leaves TAP with %s alone", (_, text) => {
  for (const level of ["strict", "normal"]) expect(shown(text, { level })).toBe(text);
});

it("takes a cut stream only where a pipe can have cut it", () => {
  const tail = run().split("\n").slice(53).join("\n");
  expect(shown(tail, { command: "node --test | tail -n 150" })).toContain("[tof: passing tests");
  expect(shown(tail, { command: "node --test" })).toBe(tail);
});

it("leaves a failing run to normal", () => {
  const text = run().replace("ok 7 ", "not ok 7 ");
  expect(strict(text)).toBe(text);
  expect(shown(text)).toMatch(/# Subtest: handles the case number 7\nnot ok 7 /);
});

it("keeps the names of ten tests or fewer", () => {
  expect(shown(run(10))).toBe(run(10));
  expect(shown(run(11))).not.toBe(run(11));
});
