import { expect, it } from "vitest";
import { judge, times } from "../../test/support.ts";
import { Lines } from "../lines/lines.ts";
import { omit } from "../model/edits.ts";
import { keep } from "../model/profile.ts";
import { checkScan } from "./check-scan.ts";
import { checkText } from "./check-text.ts";

const FILLER = times(40, (n) => `step number ${n} of the build is done`);
const wrong = (claim, level = "normal") => [{ name: "wrong", version: 1, level, claim }];
const dropsAll = (noise = "progress") => wrong(({ lines }) => [omit(0, lines.count, noise, "noise")]);

it("lets a profile drop lines without signal", () => {
  expect(judge(FILLER, { only: dropsAll() }).kind).toBe("filtered");
});

it.each([
  "error: linker failed",
  "src/a.ts(1,1): error TS2322: no",
  "TypeError: x is undefined",
  "\x1b[31mWarning\x1b[0m unused",
  "not ok 3 - adds",
  "CONFLICT (content): a.txt",
  "thread 'main' panicked at src/main.rs",
  "mkdir: Permission denied",
  " × adds two numbers",
  "error: expected ✓ here",
  "Tests:       231 passed, 231 total",
  "✓ 42 tests passed",
  "# pass 42",
  "1..42",
])("stops a profile that drops %j", (line) => {
  const verdict = judge(`${FILLER}${line}\n${FILLER}`, { only: dropsAll() });
  expect(verdict).toMatchObject({ reason: "violation", detail: expect.stringContaining("drops an error or a total") });
});

it.each(["  ✓ returns an error on bad input", "ok 7 - fails when 3 passed", "built errors.go and quick-error"])(
  "knows that %j is no signal",
  (line) => expect(judge(`${FILLER}${line}\n`, { only: dropsAll() }).kind).toBe("filtered"),
);

it.each([
  ["touches a mandatory fact", () => [omit(0, 40, "progress", "noise"), keep(7)]],
  ["is no exact repeat", () => [{ kind: "fold", source: 0, from: 1, to: 40 }]],
  ["repeats nothing above it", () => [{ kind: "fold", source: 0, from: 0, to: 40 }]],
  [
    "a prefix that a line does not have",
    () => [{ kind: "hoist", from: 0, to: 40, prefix: "step number 1", style: "indented" }],
  ],
  ["drops text without a marker", () => [{ kind: "trim", from: 0, to: 40, spans: [0, 900] }]],
  ["spans out of order", () => [{ kind: "trim", from: 0, to: 1, spans: [0, 900], reason: "x" }]],
  ["is a budget", () => [omit(0, 40, "budget", "more lines")]],
])("stops an edit that %s", (problem, claim) => {
  expect(judge(FILLER, { only: wrong(claim) })).toMatchObject({
    reason: "violation",
    detail: expect.stringContaining(problem),
  });
});

it("stops a trim that cuts a word out of an error", () => {
  const only = wrong(() => [{ kind: "trim", from: 0, to: 40, spans: [7, 900], reason: "x" }]);
  expect(judge(`error: disk full\n${FILLER}`, { only }).detail).toContain("cuts into an error");
});

it("stops a fold of diagnostics at strict", () => {
  const only = wrong(() => [{ kind: "fold", source: 0, from: 1, to: 200 }], "strict");
  expect(judge(times(200, "warning: slow"), { only, level: "strict" }).detail).toContain("folds a diagnostic");
});

it("keeps boilerplate unless the command is known to have succeeded", () => {
  const only = wrong(() => [omit(0, 40, "boilerplate", "hints")]);
  expect(judge(FILLER, { only }).kind).toBe("filtered");
  for (const exitCode of [1, null]) expect(judge(FILLER, { only, exitCode }).kind).toBe("untouched");
  expect(judge(`${FILLER}3 failed\n`, { only }).kind).toBe("untouched");
});

it("passes through when a profile throws or claims lines that do not exist", () => {
  expect(judge(FILLER, { only: wrong(() => JSON.parse("{")) })).toMatchObject({
    reason: "exception",
    detail: expect.stringContaining("profile wrong"),
  });
  expect(judge(FILLER, { only: wrong(() => [omit(0, 99, "progress", "x")]) }).reason).toBe("exception");
});

it("catches a renderer that loses or invents text", () => {
  const check = (rendered) =>
    checkText("a\nb\n", new Lines("a\nb\n"), { edits: [], prefixes: [], protections: [] }, rendered);
  expect(check("a\nb\n")).toBeUndefined();
  expect(check("a\n")).toContain("not shown");
  expect(check("a\nb\nall good\n")).toContain("more than the original");
});

it("catches a scan that loses text", () => {
  expect(checkScan("10%\r20%\n", "20%\n")).toBeUndefined();
  expect(checkScan("error: x\r20%\n", "20%\n")).toContain("holds signal");
  expect(checkScan("one two\n", "one\n")).toContain("changed the text");
});

it("wants a saving in bytes, in share and in tokens", () => {
  expect(judge(times(12, "the same line of some length")).detail).toMatch(/where 256 are needed/);
  expect(judge(times(30, "the same line of some length") + times(400, (n) => `step number ${n} is done`)).reason).toBe(
    "too-small",
  );
  expect(judge(times(4, " ".repeat(400))).kind).toBe("untouched");
  expect(judge(times(30, "the same line of some length"), { level: "strict", minSavingsBytes: 0 }).kind).toBe(
    "untouched",
  );
});
