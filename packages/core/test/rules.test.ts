import { expect, it } from "vitest";
import { judge, shown, times } from "./support.ts";

const hit = (n) => `[forge] cache hit ${"ab".repeat(1 + (n % 7))} ${n}`;
const HITS = times(60, hit);
const RULE = { name: "forge-cache", command: "forge", omit: ["[forge] cache hit *"] };
const read = (text, command = "./forge build", rule = RULE) => shown(text, { command, rules: [rule] });

it("drops the lines that match, and names the rule in the footer", () => {
  expect(read(`${HITS}built\n`, "cd app && ./forge build 2>&1 | tail -99")).toMatch(
    /^\[tof: rule forge-cache, lines 1-60\]\nbuilt\n\[tof: 61→2 lines, rule:forge-cache\] original: /,
  );
});

it("drops scattered lines under one marker", () => {
  const text = read(times(40, (n) => `${hit(n)}\n${"word ".repeat(n)}`));
  expect(text.match(/\[tof: without rule forge-cache/g)).toHaveLength(1);
  expect(text).not.toContain("cache hit");
});

it("keeps a matching line that holds an error, and tells of it", () => {
  const verdict = judge(`${HITS}[forge] cache hit but checksum mismatch\n${HITS}`, { command: "forge", rules: [RULE] });
  expect(verdict.text).toMatch(/^\[tof: rule.*\n\[forge\] cache hit but checksum mismatch\n\[tof: rule/);
  expect(verdict.plan.spared).toMatchObject([{ from: 60, to: 61, profile: { name: "rule:forge-cache" } }]);
});

it.each(["./other build", "forge build; cat forge.log", "forge build && ./other", 'forge; echo "$LINES"'])(
  "drops nothing of %j, which another program may have printed",
  (command) => expect(read(HITS, command)).not.toContain("forge-cache"),
);

it("drops no file contents", () => {
  const source = times(30, (n) => `function add${n}(cart) {\n  return cart.total + ${n};\n}`);
  expect(read(source, "forge show", { ...RULE, omit: ["*"] })).toBe(source);
});

it.each([
  ["[forge] cache * a*b *", true],
  ["[forge] cache hit", false],
  ["cache hit *", false],
  [".forge. cache hit .*", false],
  [`${"*a".repeat(30)}*c`, false],
])("matches whole lines, with * as the only wildcard: %j", (pattern, matches) => {
  expect(read(HITS, "forge", { ...RULE, omit: [pattern] }).includes("rule forge-cache")).toBe(matches);
});

it("keeps lines from every profile", () => {
  const text = times(60, "waiting for the database");
  expect(read(text, "forge", { name: "waits", keep: ["waiting *"] })).toBe(text);
  expect(read(HITS, "forge", { ...RULE, keep: ["* 30"] })).toContain(`]\n${hit(30)}\n[`);
});
