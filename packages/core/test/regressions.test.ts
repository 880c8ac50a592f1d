/** Faults that fuzzing and review have found, each in its smallest form. */
import { expect, it } from "vitest";
import { Lines, reportsTrouble } from "../src/internal.ts";
import { cueFinder } from "../src/lines/cues.ts";
import { judge, shown, times } from "./support.ts";

const numbered = (text) => times(60, (n) => `${text} number ${n} of the long list`);

it("takes no `[error] ` for a task's label", () => {
  expect(shown(numbered("[error] item")).match(/\[error\] item/g)).toHaveLength(60);
});

it("keeps an error in a CI line whose job holds a timestamp", () => {
  const line = (text) => `a 2026-03-04T10:00:00.0000000Z\tstep\t2026-03-04T10:00:01.0000000Z ${text}`;
  expect(shown(`${numbered(line("item"))}${line("error: gone")}\n`)).toContain("error: gone");
});

it("sees trouble through the colour codes of a quoted line", () => {
  const hits = times(
    400,
    (n) => `src/a.ts:${n}:${n === 200 ? "\x1b[31merror\x1b[0m: gone" : `plain ${"word ".repeat(n % 30)}`}`,
  );
  expect(shown(hits, { command: "rg -n . src", level: "aggressive" })).toContain(": gone");
});

// The first two took exponential and quadratic time, and would run into the test's own timeout.
it.each([
  [`error ${"a_".repeat(200)}a:`, true],
  [`on_error ${"-".repeat(500_000)}`, false],
  ["src/errors.go, quick-error and thiserror.", false],
  ["my.pkg.ValueError: bad", true],
  ["done...failed", true],
])("tells trouble from names in line %#", (line, isTrouble) => {
  expect(reportsTrouble(line)).toBe(isTrouble);
});

it.each([0, 3, 100_000])("finds every part of a text as a cue, with %i characters before it", (length) => {
  const end = "✓ 😀 ok, 一二三四五";
  const find = cueFinder("x".repeat(length) + end);
  for (let from = 0; from < end.length; from++)
    for (let to = from + 1; to <= end.length; to++) expect(find(end.slice(from, to))).toBe(true);
  expect(["ok ", "y", "五x"].filter(find)).toEqual([]);
});

it("keeps a passing test's line that is too long to be read whole", () => {
  const long = `test ${"a".repeat(900)} ... ok`;
  expect(shown(`${times(30, (n) => `test cart::case_${n} ... ok`)}${long}\ntest result: ok. 31 passed\n`)).toContain(
    long,
  );
});

it("folds no list of paths into an earlier one that is nearly the same", () => {
  const list = (count) => times(count, (n) => `internal/part-${n}/file.go`);
  expect(shown(`${list(40)}staged:\n${list(39)}`).match(/part-39/g)).toHaveLength(2);
});

it("keeps a line on which a failed test and a passing one have landed together", () => {
  const both = "CartTest > adds FAILED CartTest > removes PASSED";
  expect(shown(`${times(30, (n) => `CartTest > case_${n} PASSED`)}${both}\n`)).toContain(both);
});

it("keeps a suite's heading on which totals have landed", () => {
  const passes = times(30, (n) => `    ✔ adds item number ${n}`);
  expect(shown(`  Cart  12 passing (3ms)\n${passes}\n  30 passing (9ms)\n`)).toContain("Cart  12 passing");
});

it("reads a bounded number of tasks apart, and keeps the labels of the rest", () => {
  const lines = new Lines(times(9000, (n) => `p${Math.ceil(n / 3)}:test: done`));
  expect(lines.streams).toHaveLength(2001);
  expect([lines.text(0), lines.text(8999)]).toEqual(["done", "p3000:test: done"]);
});

it("never leaves the root's sign alone on a line", () => {
  const root = "/usr/lib/python3/dist-packages/django/";
  const single = times(6, (n) => `${root}part${n}/fields.py:${n}:def clean(self):`);
  const several = times(18, (n) => `${root}forms/widgets${Math.ceil(n / 3)}.py:${n}:def clean(self):`);
  const text = shown(single + several, { command: "grep -rn clean /usr/lib" });
  expect(text).toContain("…/forms/");
  expect(text.split("\n")).not.toContain("…/");
});

it("anchors no fold at a line that differs from an earlier one only in its padding", () => {
  const block = times(6, (n) => `  step ${n} of the long and careful warm-up of the shop's cache`);
  const twice = `warming up: cart\n${block}between\nwarming up: cart\n${block}`;
  expect(shown(twice)).toContain("[tof: the same 6 lines");
  expect(shown(`warming up:    cart\nfirst\n${twice}`)).not.toContain("[tof: the same");
});

it("reads back a text of which every line is cut", () => {
  const hints = [
    '  (use "git add <file>..." to update what will be committed)',
    '  (use "git restore <file>..." to discard changes in working directory)',
  ];
  expect(judge(hints.join("\n"), { command: "git status" }).reason).not.toBe("violation");
});
