import { expect, it } from "vitest";
import { withTof } from "../src/claude.ts";

const ALONE = { settingSources: [], env: {} };
const other = { hooks: [async () => ({})] };

it.each([
  { hooks: { PostToolUse: [other] } },
  { settingSources: undefined },
  { settingSources: ["project"] },
  { settings: "settings.json" },
  { plugins: [{ type: "local", path: "plugin" }] },
])("refuses to run beside hooks that might redact: %j", (more) => {
  expect(() => withTof({ ...ALONE, ...more })).toThrow("could undo a redaction");
});

it("keeps the caller's own hooks, servers and tools", () => {
  const own = { hooks: { PostToolUse: [other], Stop: [other] }, mcpServers: { own: {} }, allowedTools: ["Read"] };
  expect(withTof(own, { otherHooksKeepResults: true })).toMatchObject({
    hooks: { PostToolUse: [other, {}], Stop: [other] },
    mcpServers: { own: {}, tof: { type: "sdk" } },
    allowedTools: ["Read", "mcp__tof__recover"],
  });
});
