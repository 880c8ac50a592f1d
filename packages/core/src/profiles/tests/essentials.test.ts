import { expect, it } from "vitest";
import { readTestReports } from "../../test-reports.ts";
import { describeFailure } from "./describe-failure.ts";
import { essentialTest } from "./essentials.ts";

const essentialsOf = (failure) => failure.details.filter(essentialTest(failure));

it("keeps a diff whole, with its braces, and drops code frames and libraries' frames", () => {
  const diff = ["- Expected", "+ Received", "  {", '-   "a": 1,', "  },", '+   "b": 2,'];
  const details = [
    "Error: not equal",
    ...diff,
    " > 4 | check()",
    "  at a.test.js:4:1",
    "  at x (node_modules/x.js:1:1)",
  ];
  expect(essentialsOf(describeFailure("t", details))).toEqual(diff);
});

it("reads the values of Rust before 1.73, and keeps the message behind them", () => {
  const right = " right: `3`: too cheap', src/lib.rs:4:31";
  const failure = describeFailure("t", [
    "thread 't' panicked at 'assertion failed: `(left == right)`",
    "  left: `2`,",
    right,
  ]);
  expect(failure).toMatchObject({ expected: "3", received: "2", location: "src/lib.rs:4" });
  expect(essentialsOf(failure)).toEqual([right]);
});

it("remarks on another tool's trouble, and not on the runner's own tallies", () => {
  const run =
    " ✓ a.test.js (3 tests | 1 skipped) 6ms\n\n Test Files  1 passed (1)\n      Tests  2 passed | 1 skipped (3)\n";
  expect(readTestReports(`${run}e2e: 2 failed\n`)[0].remarks).toEqual(["e2e: 2 failed"]);
});
