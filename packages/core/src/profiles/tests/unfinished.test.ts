import { loadFixtures } from "@tof/testkit";
import { expect, it } from "vitest";
import { readRunDoubts, readTestReports } from "../../test-reports.ts";

const doubtsOf = (output) => readRunDoubts(output, readTestReports(output));

it("has no doubt about a run that passed", () => {
  const passed = loadFixtures().filter(({ output, exitCode }) => {
    const reports = readTestReports(output);
    return exitCode === 0 && reports.length > 0 && reports.every(({ totals }) => totals?.passed && !totals.failed);
  });
  expect(passed.length).toBeGreaterThan(15);
  expect(passed.flatMap(({ name, output }) => doubtsOf(output).reasons.map((why) => `${name}: ${why}`))).toEqual([]);
});

const PYTEST = "=== test session starts ===\n";

// Written after the runners' formats. The server's tests drive the real ones.
it.each([
  [`${PYTEST}collected 5 items\n\n=== 2 passed in 0.01s ===`, 3],
  [`${PYTEST}collected 9 items / 4 deselected / 5 selected\n\n=== 2 passed, 4 deselected in 0.01s ===`, 3],
  [`${PYTEST}collected 9 items / 4 deselected / 5 selected\n\n=== 5 passed, 4 deselected in 0.01s ===`, 0],
  [`${PYTEST}collected 2 items / 1 skipped\n\n=== 2 passed, 1 skipped in 0.01s ===`, 0],
  [`${PYTEST}2 workers [6 items]\n\n=== 2 passed in 0.01s ===`, 4],
  [" Test Files  1 passed (1)\n      Tests  2 passed | 1 skipped (7)", 4],
])("counts the tests that never ran in %j", (output, notRun) => {
  expect(doubtsOf(output).notRun).toBe(notRun);
});

it.each([
  ["Test Suites: 1 failed, 1 skipped, 1 of 4 total\nTests:       1 failed, 1 total", /^2 of 4 test files/],
  [`=== 1 passed in 0.01s ===\n${PYTEST}test_b.py .`, /^pytest began/],
  ["running 3 tests\ntest a ... ok\nrunning 1 test\ntest result: ok. 1 passed; 0 failed", /^cargo-test began/],
  ["web:test: Killed\nweb:test: a\nweb:test: b\napi:test: c\napi:test: d\n".repeat(3), /crashed or was killed: Killed/],
  ["\x1b[31mNo tests found, exiting with code 1\x1b[0m\r\n", /had no tests/],
  ["'pytest' is not recognized as an internal or external command,\r\n", /could not start/],
  ["sh: 1: mocha: not found", /could not start/],
  ["⎯⎯⎯⎯⎯⎯⎯ Startup Error ⎯⎯⎯⎯⎯⎯⎯⎯\nError: x", /could not start/],
  ["✔ /shop/a.test.js (31.2ms)\nℹ tests 1\nℹ pass 1", /reported no test/],
  ["  3 did not run\n  1 passed (2s)", /stopped early/],
])("gives the reason in %j", (output, reason) => {
  expect(doubtsOf(output).reasons).toContainEqual(expect.stringMatching(reason));
});

it.each([
  "Test Suites: 2 skipped, 1 passed, 1 of 3 total\nTests:       4 skipped, 1 passed, 5 total",
  "  ✓ prints Killed\n  ✓ says sh: x: not found\n  ✓ No tests found\n\n  3 passing (2ms)",
  " Test Files  1 passed (1)\n      Tests  1 passed | 1 expected fail | 1 todo (3)",
  "▶ a.test.js\n  ✔ adds (1ms)\n✔ a.test.js (2ms)\n✔ /shop/test/helper.js (9ms)\nℹ tests 2\nℹ pass 2",
  "ERROR:root:retrying\nTraceback (most recent call last):\nOSError\n..\n------\nRan 2 tests in 0.1s\n\nOK",
  ".a test printed this\n..\n\nFinished in 1 seconds\n3 examples, 0 failures",
  "ok  \tshop/a\t0.1s\n=== RUN   TestB\n--- PASS: TestB (0.00s)\nPASS\ncoverage: 80.0% of statements\nok  \tshop/b\t0.1s",
])("finds none in %j", (output) => {
  expect(doubtsOf(output)).toEqual({ reasons: [], notRun: 0 });
});
