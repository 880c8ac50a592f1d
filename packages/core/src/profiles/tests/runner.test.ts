import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

const passes = (count) => times(count, (n) => `    ✓ handles the long case number ${n} (2 ms)`);
const jestRun = (body) =>
  `PASS src/a.test.js\n  Cart\n${body}\nTests:       40 passed, 40 total\nTest Suites: 1 passed, 1 total\n`;

it("keeps names that were asked for", () => {
  const text = jestRun(passes(40));
  expect(shown(text)).toMatch(/^\[tof: passing tests, lines 1-42\]\n/);
  expect(shown(text, { command: "npx jest -t cart" })).toBe(text);
  expect(shown(text, { testShowPasses: true })).toBe(text);
});

it("keeps the file and suite above a skipped test", () => {
  expect(shown(jestRun(`${passes(40)}    ○ skipped refunds\n`))).toMatch(
    /^PASS src\/a.test.js\n {2}Cart\n\[tof: .*\n {4}○ skipped refunds/,
  );
});

it("takes nothing for passing within a failure, also when tail has cut off its start", () => {
  const diff = `${passes(40)}\n    > 3 | expect(mail).toMatchSnapshot();\n\nTest Suites: 1 failed, 1 total\n`;
  for (const text of [`FAIL a.test.js\n  ● mail\n\n${diff}`, diff]) expect(shown(text)).toBe(text);
});

it("leaves ticks that no runner printed", () => {
  expect(shown(passes(40))).toBe(passes(40));
});

it("keeps a test that passed only on a retry", () => {
  const text = `${times(30, (n) => ` ✓ a.test.ts > case number ${n} 1ms`)} ✓ a.test.ts > flaky 9ms (retry x2)\n Test Files  1 passed (1)\n`;
  expect(shown(text)).toMatch(/^\[tof: passing tests, lines 1-30\]\n ✓ a.test.ts > flaky/);
});

it("reads interleaved tasks one at a time", () => {
  const failing = ["FAIL b.test.js", "  ● mail", ...passes(20).trimEnd().split("\n")]
    .map((line) => `web:test: ${line}\n`)
    .join("");
  const passing = jestRun(passes(40)).replace(/^(?=.)/gm, "api:test: ");
  const text = shown(failing + passing);
  expect(text).toContain("case number 20");
  expect(text).not.toContain("case number 21");
});
