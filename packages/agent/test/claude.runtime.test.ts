import { fileURLToPath } from "node:url";
import { inTurn, PLATFORM, pinned, runAgent, startMessagesModel } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { handleIn, SOURCE } from "./samples.ts";

/** Runs a program that uses the real SDK, which starts the pinned Claude Code. */
async function runProgram(box, path, script) {
  const model = await startMessagesModel(script);
  return runAgent(box, model, {
    program: process.execPath,
    args: [fileURLToPath(new URL(path, import.meta.url))],
    env: {
      CLAUDE_CODE_PATH: pinned("claude", "@anthropic-ai", `claude-code-${PLATFORM}`, "claude"),
      CLAUDE_CODE_TMPDIR: box.temp,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: "dummy-key",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  });
}

it("shortens a command's output in the example, and the model recovers it without a prompt", async () => {
  const bash = { tool: "Bash", input: { command: "yes waiting for the database | head -n 400" } };
  const recover = ({ text }) => ({ tool: "mcp__tof__recover", input: { handle: handleIn(text) } });
  const script = (replies) => (replies.length === 1 ? recover(replies[0]) : [bash][replies.length]);
  const { replies, printed } = await runProgram(sandbox(), "../examples/claude.mjs", script);
  expect(replies[0].text).toMatch(/×400.*mcp__tof__recover \d{15}/s);
  expect(replies[1].text).toContain("waiting for the database\n".repeat(400).trim());
  expect(printed).toContain("×400");
});

it("shortens a search and an MCP answer, and leaves a read alone", async () => {
  const box = sandbox();
  const file = box.write("../project/packages/shop/src/checkout/prices.ts", SOURCE.join("\n"));
  const steps = inTurn(
    { tool: "Grep", input: { pattern: "price", output_mode: "content" } },
    { tool: "mcp__own__logs", input: {} },
    { tool: "Read", input: { file_path: file } },
  );
  const [search, answer, read] = (await runProgram(box, "claude-app.mjs", steps)).replies.map(({ text }) => text);
  expect(SOURCE.filter((line) => !search.includes(line))).toEqual([]);
  expect(search.split("prices.ts").length).toBeLessThan(5);
  expect(answer).toMatch(/×400.*error: gave up/s);
  expect(read).not.toContain("[tof:");
});
