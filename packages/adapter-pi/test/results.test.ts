import { createHost, InProcess } from "@tof/adapter-kit/hook";
import { loadNative } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { listHistory } from "../src/history.ts";
import { piHook } from "../src/results.ts";

function shownFor(fixture, change = {}) {
  const box = sandbox();
  box.write(".config/tof/config.json", { mode: "safe" });
  const { payload } = loadNative("pi", fixture);
  const event = { ...payload.event, ...change };
  const tof = new InProcess({}, createHost(box.env));
  return tof.answer(piHook, { ...payload, isAlone: true, event }, event.content).content?.at(-1).text;
}

it("filters the powershell tool like bash, but not a file that it prints", () => {
  const shown = (command) => shownFor("v1-test-run", { toolName: "powershell", input: { command } });
  expect(shown("npm test")).toContain("[tof: passing tests");
  expect(shown("Get-Content .\\run.txt")).toBeUndefined();
});

it("filters a script's answer only if it called MCP tools alone, none of which gives a file", () => {
  const shown = (...calls) =>
    shownFor("v1-script", {
      details: { calls: calls.map(([name, args = {}]) => ({ name, args: JSON.stringify(args) })) },
    });
  expect(shownFor("v1-script")).toContain("×200");
  for (const call of [
    ["read"],
    ["mcp__tof__recover_output"],
    ["mcp__hub__read_file"],
    ["mcp__hub__get", { path: "a" }],
  ])
    expect(shown(["mcp__shop__log"], call), call[0]).toBeUndefined();
  expect(shown()).toBeUndefined();
});

it("lists the history of a captured turn, with the thinking that can go", () => {
  const entries = loadNative("pi", "v1-turn-end").payload.event.context.contextEntries;
  const said = { type: "text", text: "Done." };
  const reply = (more) => ({
    sourceEntry: { id: "reply" },
    messages: [
      { role: "assistant", api: "anthropic-messages", content: [{ type: "thinking", thinking: "Hm." }, said], ...more },
    ],
  });
  expect(listHistory(entries).results).toMatchObject([{ tool: "mcp", isAnswered: false, mustStay: false }]);
  expect(listHistory([...entries, reply()])).toMatchObject({
    results: [{ isAnswered: true }],
    withoutThinking: [{ entryId: "reply", content: [said] }],
  });
  expect(listHistory([...entries, reply({ stopReason: "aborted" })]).results[0].isAnswered).toBe(false);
  expect(listHistory([...entries, reply({ api: "openai-responses" })]).withoutThinking).toEqual([]);
});
