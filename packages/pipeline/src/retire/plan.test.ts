import { expect, it } from "vitest";
import { planRetirement } from "./plan.ts";
import { stubOf } from "./stub.ts";

/** About 5,000 tokens. */
const TEXT = "one two three four\n".repeat(1000);
const result = (more = {}) => ({ tool: "shell", command: "make", text: TEXT, isAnswered: true, ...more });
const many = (count) => Array.from({ length: count }, () => result());
const planFor = (results, more = {}) =>
  planRetirement({ results, contextTokens: 160_000, thresholdTokens: 160_000, ...more });

it("retires all but the newest 20,000 tokens or so", () => {
  const { retired, tokensBefore, tokensAfter } = planFor(many(24));
  expect(retired).toEqual([...retired.keys()]);
  expect(24 - retired.length).toBeOneOf([3, 4]);
  expect(tokensBefore).toBe(160_000);
  expect(tokensAfter).toBeGreaterThan(40_000);
  expect(tokensAfter).toBeLessThan(70_000);
});

it.each([
  ["a subagent's report", { tool: "agent" }],
  ["a skill, a plan or an answer to a question", { tool: "other" }],
  ["a skill that was read as a file", { tool: "read", input: { path: "/skills/pdf/SKILL.md" } }],
  ["instructions that a command printed", { command: "cat AGENTS.md" }],
  ["a result that the model has not answered", { isAnswered: false }],
  ["a result with an image", { mustStay: true }],
  ["a small result", { text: "ok\n".repeat(20) }],
  ["a stub", { text: stubOf(result({ tool: "read" }), "tof-recover 123456789012345") }],
])("keeps %s", (_, more) => {
  expect(planFor([result(more), ...many(24)]).retired[0]).toBe(1);
});

it("leaves it to the summary where over 60% of the threshold would stay", () => {
  expect(planFor(many(12))).toBeUndefined();
  expect(planFor(many(12), { thinkingTokens: 40_000 })).toBeDefined();
});

it("does nothing for less than the share that was asked for", () => {
  const roomy = { thresholdTokens: 900_000 };
  expect(planFor(many(8), roomy)).toBeDefined();
  expect(planFor(many(8), { ...roomy, leastShareFreed: 0.25 })).toBeUndefined();
  expect(planFor(many(2), roomy)).toBeUndefined();
});

it.each([
  [{ failed: true }, "1000 lines; the command failed"],
  [{ tool: "mcp", failed: true }, "1000 lines; the call failed"],
  [{ tool: "read" }, "1000 lines; the file may have changed since"],
  [{ text: "long line" }, "1 line"],
])("says of %j what a reader needs", (more, facts) => {
  expect(stubOf(result(more), "recover 1")).toBe(
    `[tof: old result removed to make room, ${facts}] original: recover 1`,
  );
});
