import { expect, it } from "vitest";
import { shown, times } from "../../test/support.ts";

const passes = times(40, (n) => `--- PASS: TestCoupon${n}Rounds (0.00s)`);
const crates = times(40, (n) => `   Compiling coupon${n}rounds v1.0.${n}`);

it.each([
  ["go test -v ./... | grep -i coupon", passes, true],
  ["go test -v ./... | grep '^--- PASS'", passes, true],
  ["go test -v ./... | rg -A 2 'Tax|Coupon\\d+' | head -50", passes, true],
  ["go test -v ./... | grep -E 'PASS|FAIL'", passes, false],
  ["go test -v ./... | grep -v RUN", passes, false],
  ["ps ax | grep postgres; go test -v ./...", passes, false],
  ["cargo build 2>&1 | grep Compiling", crates, true],
  ["cargo build 2>&1 | grep -E 'Compiling|error'", crates, false],
])("%s", (command, output, isAskedFor) => {
  expect(/17rounds/i.test(shown(output, { command }))).toBe(isAskedFor);
});
