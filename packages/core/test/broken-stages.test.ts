/** The gate also guards against the engine's own stages. Each test breaks one, and needs one check to notice. */
import { afterEach, expect, it, vi } from "vitest";
import { judge, judgeAtAnyCost, times } from "./support.ts";

const faults = vi.hoisted(() => ({}));
const breakable = vi.hoisted(() => async (load, name) => {
  const real = await load();
  return { ...real, [name]: (...given) => (faults[name] ?? ((value) => value))(real[name](...given), ...given) };
});
vi.mock("../src/scan/scan.ts", (load) => breakable(load, "scan"));
vi.mock("../src/claim/narrow.ts", (load) => breakable(load, "narrow"));
vi.mock("../src/plan/plan.ts", (load) => breakable(load, "planEdits"));
vi.mock("../src/render/render.ts", (load) => breakable(load, "render"));
afterEach(() => {
  for (const name of Object.keys(faults)) delete faults[name];
});

const NOISE = times(60, "waiting for the database");
const expectViolation = (problem, text, given) =>
  expect(judgeAtAnyCost(text, given)).toMatchObject({ reason: "violation", detail: expect.stringContaining(problem) });
const profile = (claim) => [{ name: "test", version: 1, level: "normal", claim }];
const dropsAll = (noise) =>
  profile(({ lines }) => [{ kind: "omit", from: 0, to: lines.count, noise, reason: "noise" }]);

it.each([
  ["changed the number of lines", "one\ntwo\n", "one\n"],
  ["changed the text of line 1", "one two\n", "one\n"],
  ["dropped the last frame", "10%\r20%\n", "10%\n"],
  ["says more", "alpha 10%\rbravo 20%\n", "bravo 20%\n"],
  ["says more", "1 passed\r2 passed\n", "2 passed\n"],
  ["says more", "saved\b\b\b\b\b20%\n", "20%\n"],
])("catches a scan that has %s", (problem, before, after) => {
  faults.scan = ({ lines }) => ({ lines: new lines.constructor(after + NOISE), applied: [] });
  expectViolation(problem, before + NOISE);
});

it("catches a scan that takes the colours of a deployment", () => {
  faults.scan = ({ lines }) => ({ lines: new lines.constructor(`ok\n${NOISE}`), applied: [{ name: "colour" }] });
  expectViolation("which is held", `\x1b[32mok\x1b[0m\n${NOISE}`, { command: "npm test; terraform apply" });
});

it.each([
  ["drops a line that must stay", `error: gone\n${NOISE}`, { only: dropsAll("progress") }],
  ["is not allowed there", NOISE, { only: dropsAll("progress"), command: "cat log" }],
  [
    "splits a line after no path or time",
    NOISE,
    { only: profile(() => [{ kind: "hoist", from: 0, to: 60, prefix: "waiting for the ", style: "indented" }]) },
  ],
  ["not allowed at this level", NOISE, { only: dropsAll("budget") }],
  [
    "drops a line that must stay",
    `error: ${"the disk is full, and ".repeat(12)}so on\n`,
    { only: profile(() => [{ kind: "cut", from: 0, to: 1, spans: [7, 271], reason: "words" }]) },
  ],
])("catches an edit that was not cut to fit, and %s", (problem, text, given) => {
  faults.narrow = (_, edit) => ({ edits: [edit], spared: [] });
  expectViolation(problem, text, given);
});

it("catches a loss that cannot be recovered", () => {
  const given = { recoverCommand: undefined };
  faults.narrow = (_, edit) => ({ edits: [edit], spared: [] });
  expectViolation("without recovery", NOISE, { ...given, only: dropsAll("progress") });
  faults.scan = ({ lines }) => ({ lines: new lines.constructor(`20%\n${NOISE}`), applied: [] });
  expectViolation("cannot be recovered", `10%\r20%\n${NOISE}`, given);
});

it("catches a plan whose edits overlap", () => {
  faults.planEdits = (plan) => ({ ...plan, edits: [...plan.edits, ...plan.edits] });
  expectViolation("overlaps another edit", NOISE);
});

it("catches a cut that no marker tells of", () => {
  faults.planEdits = (plan) => ({ ...plan, notes: [] });
  const only = profile(({ lines }) => [
    { kind: "cut", from: 0, to: 1, spans: [0, lines.start(1)], reason: "a banner" },
  ]);
  expectViolation("no marker says", `${"Welcome to the shop. ".repeat(20)}\nready\n`, { only });
});

const HITS = `${times(14, (n) => `src/features/checkout/OrderSummary.tsx:${n}:total(${n})`)}21:export total\n`;
const GREP = { command: "grep -rn total src; grep -n total a.ts" };
const READ = { tool: "read", command: "", exitCode: null };
const FILE = times(40, (n) => `${n}\tline ${n} of the file`);

it.each([
  ["loses a line", (text) => text.replace("start\n", ""), `start\n${NOISE}`, {}],
  ["invents a line", (text) => `${text}all good\n`, NOISE, {}],
  ["miscounts a fold", (text) => text.replace("×60", "×59"), NOISE, {}],
  ["leaves out a group's end", (text) => text.replace("[tof: end of group]\n", ""), HITS, GREP],
  ["shows a wrong number", (text) => text.replace("20\t", "21\t"), FILE, READ],
  ["changes a file's white space", (text) => text.replace("\nline 7", "\n line 7"), FILE, READ],
  ["changes a file's line end", (text) => text.replace("\r", ""), FILE.replaceAll("\n", "\r\n"), READ],
])("catches a renderer that %s", (_, change, text, given) => {
  expect(judge(text, given).kind).toBe("filtered");
  faults.render = change;
  expectViolation("read back, the text differs", text, given);
});

it.each([
  ["no marker that a reader knows", (text) => text.replace("line above", "ditto]")],
  ["points at text that is not shown", (text) => text.replace("waiting for the database", "[tof: noise, line 1]")],
])("catches a marker that is or %s", (problem, change) => {
  faults.render = change;
  expectViolation(problem, NOISE);
});
