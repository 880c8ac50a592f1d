import { loadFixtures } from "@tof/testkit";
import { describe, expect, it } from "vitest";
import { declaredLines } from "../src/gate/declared.ts";
import { filter } from "../src/index.ts";
import { judge, RECOVER, shown, times } from "./support.ts";

const NOISE = times(200, "waiting for the database");

it.each(["edit", "write", "agent", "other"])("passes the result of %s through", (tool) => {
  expect(judge(NOISE, { tool, command: "" }).reason).toBe("passthrough");
});

it.each([
  { tool: "read", input: { path: "a.js", offset: "[23, 34]" } },
  { tool: "read", input: { limit: Number.NaN } },
  { tool: "mcp", input: { path: ["lighting", "latest_off"] } },
  { tool: "mcp", name: 7 },
  { tool: "search", input: { pattern: { regex: "a" } } },
  { tool: "web", input: { url: false } },
  { command: ["npm", "test"] },
])("passes a call through whose arguments have another type, and calls that no fault: %j", (call) => {
  expect(judge(NOISE, { command: "", ...call }).reason).toBe("passthrough");
});

it("takes a null argument for one that was left out", () => {
  expect(judge(NOISE, { tool: "mcp", command: "", input: { path: null, limit: null } }).kind).toBe("filtered");
});

it("counts text on stderr as a sign of failure at strict and aggressive", () => {
  const log = times(400, (n) => `moved ${"word ".repeat(n % 7)}${n}`);
  for (const [level, text] of [
    ["strict", NOISE],
    ["aggressive", log],
  ]) {
    expect(judge(text, { level, stderr: "" }).kind).toBe("filtered");
    expect(judge(text, { level, stderr: "fatal: no such ref\n" }).kind).toBe("untouched");
    expect(judge(text, { level, stderr: "Verbindung getrennt\n" }).kind).toBe("untouched");
  }
});

describe("without a way to recover", () => {
  const given = { recoverCommand: undefined };

  it("folds repeats, and adds no footer", () => {
    expect(judge(NOISE, given)).toMatchObject({
      isWhole: true,
      text: "waiting for the database\n[tof: line above ×200, lines 1-200]\n",
    });
  });

  it.each(["\n", ""])("marks the end of a last group or prefix", (end) => {
    const hits = times(20, (n) => `src/features/checkout/Summary.tsx:${n}:total`).trimEnd() + end;
    expect(shown(hits, { ...given, command: "rg -n total" })).toContain(`20:total\n[tof: end of group]${end}`);
    const tasks = times(20, (n) => `@shop/checkout:build: part ${n}`).trimEnd() + end;
    expect(shown(tasks, given)).toContain(`part 20\n[tof: end of prefix]${end}`);
  });

  it("loses no text of any fixture", () => {
    const words = (text) =>
      text.replace(/\x1b\[[\d;?]*[a-zA-Z]|\x1b\(B|\^\[\[[\d;]*[mK]/g, "").match(/[\p{L}\p{N}]+/gu);
    let filtered = 0;
    for (const { output, command, exitCode, name } of loadFixtures()) {
      const verdict = judge(output, { ...given, command, exitCode, level: "aggressive" });
      expect(["violation", "exception"], name).not.toContain(verdict.reason);
      if (verdict.kind !== "filtered") continue;
      filtered++;
      // The gate has proved that the shown text reads back as the declared one.
      expect(words(declaredLines(verdict.lines, verdict.plan).join("\n")), name).toEqual(words(output));
    }
    expect(filtered).toBeGreaterThan(30);
  });
});

it("stops early where no regrouping could make a result fit, and not where dropping does", () => {
  const hits = times(12_000, (n) => `src/features/checkout/Summary.tsx:${n}:const total = ${n};`);
  const run = (stdout, maxShownBytes) =>
    filter({ command: "rg -n total; ./wait", stdout, exitCode: 0 }, { recoverCommand: RECOVER, maxShownBytes });
  expect(run(hits, 30_000).reason).toBe("too-large");
  expect(run(hits, 400_000).kind).toBe("filtered");
  expect(run(NOISE.repeat(150), 30_000).kind).toBe("filtered");
});

it("holds a log that the agent reads to no budget", () => {
  const log = times(400, (n) => `2026-03-09 12:00:00 INFO moved ${"word ".repeat(n % 7)}${n}`);
  expect(shown(log, { level: "aggressive" })).toContain("[tof: more lines");
  expect(shown(log, { level: "aggressive", command: "tail -400 server.log" })).not.toContain("[tof: more lines");
});
