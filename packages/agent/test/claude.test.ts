import { sandbox } from "@tof/testkit/vitest";
import { afterEach, expect, it, vi } from "vitest";
import { withTof } from "../src/claude.ts";
import { fileStore } from "../src/index.ts";
import { handleIn, NOISE, tapRun } from "./samples.ts";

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

afterEach(() => vi.useRealTimers());

/** What the model would read of a response, by tof's hook. */
async function shownBy(options, box, event = {}) {
  const response = event.tool_response ?? { stdout: tapRun(200), stderr: "", interrupted: false };
  const { hookSpecificOutput } = await options.hooks.PostToolUse[0].hooks[0]({
    hook_event_name: "PostToolUse",
    transcript_path: box.path("project/session.jsonl"),
    tool_name: "Bash",
    tool_input: { command: "npm test" },
    tool_use_id: "toolu_1",
    tool_response: response,
    ...event,
  });
  return hookSpecificOutput?.updatedToolOutput ?? response;
}

const agentWith = (definition) => [{ agents: { own: definition } }, { agent_type: "own" }];

it.each([
  [true, {}, {}],
  [true, ...agentWith({})],
  [true, ...agentWith({ tools: ["Bash", "mcp__tof__*"] })],
  [false, ...agentWith({ disallowedTools: ["mcp__tof"] })],
  [false, {}, { agent_type: "Explore", agent_id: "1" }],
  [false, { disallowedTools: ["mcp__*"] }, {}],
  [false, { settings: { permissions: { deny: ["mcp__tof__recover"] } } }, {}],
  [false, { sessionStore: {} }, {}],
])("gives a footer (%s) with the options %j in the event %j", async (hasFooter, more, event) => {
  const { stdout } = await shownBy(withTof({ ...ALONE, ...more }), sandbox(), event);
  expect(stdout).toEqual(hasFooter ? expect.stringContaining("mcp__tof__recover") : tapRun(200));
});

it.each([
  [{ persistSession: false }, {}],
  [{}, { settings: { level: "strict" } }],
  [{}, { settings: { recovery: { ttlMinutes: 5 } } }],
])("keeps originals in memory with %j and %j", async (more, options) => {
  const box = sandbox();
  expect((await shownBy(withTof({ ...ALONE, ...more }, options), box)).stdout).toContain("mcp__tof__recover");
  expect(box.files(box.home)).toEqual({});
});

it("keeps an original for as long as its session is resumed", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const box = sandbox();
  const waitDays = (days) => vi.setSystemTime(Date.now() + days * 24 * 3_600_000);
  const { stdout } = await shownBy(withTof(ALONE), box);
  const open = () => fileStore(box.path("project/tof-originals")).get(handleIn(stdout)).stdout;
  const transcript_path = box.write("project/session.jsonl", { content: stdout });
  waitDays(20);
  await withTof(ALONE).hooks.UserPromptSubmit[0].hooks[0]({ transcript_path });
  waitDays(20);
  expect(open()).toBe(tapRun(200));
  waitDays(11);
  expect(open).toThrow("expired");
});

it("does not outgrow a preview, for the sake of errors or of later blocks", async () => {
  const lines = Array.from({ length: 2500 }, (_, at) =>
    at % 40 === 39 ? `Error: disk ${at} is full` : `step ${(at * 7919).toString(36)} has ${"ab".repeat(at % 9)} rows`,
  );
  for (const texts of [[lines.join("\n")], [NOISE, "x".repeat(45_000)]]) {
    const tool_response = texts.map((text) => ({ type: "text", text }));
    const event = { tool_name: "mcp__own__ask", tool_input: {}, tool_response };
    expect(await shownBy(withTof(ALONE), sandbox(), event)).toBe(tool_response);
  }
});
