import { loadNative } from "@tof/testkit";
import { expect, it } from "vitest";
import { History } from "./history.ts";

/** Three reads in one reply, with a folder's CLAUDE.md attached behind them, and then a command. */
function captured(change = (_blocks) => undefined) {
  const { event, request } = loadNative("claude", "compaction-2.1.358").payload;
  const blocks = request.map(({ content }) => content);
  change(blocks.find((message) => message[0].type === "tool_result"));
  return { rows: event.messages, history: new History(event.messages, blocks) };
}

it("lists each result with its call, and knows which the model has answered", () => {
  expect(captured().history.list()).toMatchObject([
    ...Array(3).fill({ name: "Read", isAnswered: true, mustStay: false }),
    { name: "Bash", args: { command: "echo full" }, text: "full", isAnswered: false },
  ]);
});

it("gives a rebuilt batch its attachment back, once, and leaves every other row but thinking as it is", () => {
  const { rows, history } = captured();
  const after = history.withStubs([{ index: 0, text: "STUB" }]);
  const rebuilt = after.filter(({ handle }) => !handle);
  expect(rebuilt.map(({ toolResults }) => toolResults[0].text)).toEqual([
    "STUB",
    ...history
      .list()
      .slice(1, 3)
      .map(({ text }) => text),
  ]);
  expect(rebuilt.map(({ text }) => text)).toEqual([
    "",
    "",
    expect.stringMatching(/^<system-reminder>[\s\S]*twice\.\n<\/system-reminder>$/),
  ]);
  expect(rows.filter((row) => !after.includes(row) && !row.toolResults)).toMatchObject([
    { role: "assistant", text: "", toolUses: [] },
  ]);
});

it.each([
  [
    "an image",
    (batch) => Object.assign(batch[0], { content: [{ type: "text", text: batch[0].content }, { type: "image" }] }),
  ],
  ["a block beside its results", (batch) => batch.push({ type: "text", text: "typed" })],
  ["a result that Claude Code has cleared", (batch) => Object.assign(batch[0], { content: "[cleared]" })],
])("keeps a batch that holds %s", (_, change) => {
  const listed = captured(change).history.list();
  expect(listed.map(({ mustStay }) => mustStay)).toEqual([true, true, true, false]);
});
