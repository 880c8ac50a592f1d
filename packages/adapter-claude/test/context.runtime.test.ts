/** No reference reaches the model without its target. Each test first shows that a reference would be made. */
import { oneByOne } from "@tof/testkit";
import { expect, it } from "vitest";
import { bash, delegate, runClaude } from "./driver.ts";
import { EDIT, expectNoLostReference, installed, READ, READ_MOST, REFERRED_LINE, refers } from "./session.ts";
import { Terminal, until } from "./terminal.ts";

const TOOLS = ["Read", "Edit", "Bash", "Agent"];
const FULL_CONTEXT = 990_000;
const SUMMARY_REQUEST = /create a detailed summary/;

/** A request for a summary offers the tools too, so the script needs a text answer in its place. */
const SUMMARY = undefined;

const lastResult = ({ contexts }) => contexts.at(-1).at(-1).text;
const referencesMade = (box) =>
  box.metrics().filter(({ profiles }) => profiles.some(({ name }) => name === "references"));

it("puts the text back when compaction strikes before a reference is read", async () => {
  const box = installed();
  const script = oneByOne(READ, EDIT, { ...READ_MOST, contextTokens: FULL_CONTEXT }, SUMMARY);
  const session = await runClaude(box, script, TOOLS);
  expect(referencesMade(box)).toHaveLength(1);
  expect(session.requests.at(-2)).toMatch(SUMMARY_REQUEST);
  expect(session.contexts.at(-1)).toHaveLength(1);
  expect(lastResult(session)).toContain(`71\t${REFERRED_LINE}`);
  expectNoLostReference(session);

  const resumed = await runClaude(box, oneByOne(), TOOLS, {}, { args: ["--continue"] });
  expect(lastResult(resumed)).toContain(REFERRED_LINE);
});

it("puts the text back although the worker has died in between", async () => {
  const box = installed();
  const killWorker = bash('sleep 2; kill -9 $(pgrep -P "$CLAUDE_PID" -f worker-claude)');
  const script = oneByOne(READ, { ...READ_MOST, alongside: [killWorker], contextTokens: FULL_CONTEXT }, SUMMARY);
  const session = await runClaude(box, script, TOOLS);
  expect(referencesMade(box)).toHaveLength(1);
  expect(session.contexts.at(-1).map(({ isError }) => isError)).toEqual([false, false]);
  expect(session.requests.at(-1)).toContain(REFERRED_LINE);
  expectNoLostReference(session);
});

it("puts the text back when a subagent's conversation is compacted", async () => {
  const box = installed();
  const script = oneByOne(delegate("Look"), READ, { ...READ_MOST, contextTokens: FULL_CONTEXT }, SUMMARY);
  const session = await runClaude(box, script, TOOLS);
  expect(referencesMade(box)).toHaveLength(1);
  const summary = session.requests.findLastIndex((request) => SUMMARY_REQUEST.test(request));
  expect(session.contexts[summary + 1]).toMatchObject([{ text: expect.stringContaining(`71\t${REFERRED_LINE}`) }]);
  expectNoLostReference(session);
});

it.each([
  ["a resume", ["--continue"]],
  ["a fork", ["--continue", "--fork-session"]],
])("after %s, keeps each target and refers to nothing of unknown age", async (_, args) => {
  const box = installed();
  await runClaude(box, oneByOne(READ, READ_MOST), TOOLS);
  const session = await runClaude(box, oneByOne(EDIT, READ), TOOLS, {}, { args });
  expect(session.contexts.at(-1).map(({ text }) => refers(text))).toEqual([false, true, false, false]);
  expectNoLostReference(session);
});

it("after a resume, leaves no reference in what a compaction keeps", async () => {
  const box = installed();
  const killed = runClaude(
    box,
    oneByOne(READ, { ...READ_MOST, contextTokens: FULL_CONTEXT }),
    TOOLS,
    {},
    { args: ["--max-turns", "2"] },
  );
  await expect(killed).rejects.toThrow(/max_turns/);
  expect(referencesMade(box)).toHaveLength(1);
  const session = await runClaude(box, oneByOne(), TOOLS, {}, { args: ["--continue"] });
  expect(session.requests.some((request) => SUMMARY_REQUEST.test(request))).toBe(true);
  expectNoLostReference(session);
});

it("among parallel calls, refers only to one that comes before it", async () => {
  const box = installed();
  const alongside = [280, 270, 260].map((limit) => ({ ...READ, input: { ...READ.input, limit } }));
  const session = await runClaude(box, oneByOne({ ...READ_MOST, alongside }), TOOLS);
  const [first, ...later] = session.contexts.at(-1).map(({ text }) => text);
  expect(first).toContain(REFERRED_LINE);
  expect(later.map(refers)).toEqual([true, true, true]);
});

it("after /compact, /clear and a rewind, gives the whole file again", async () => {
  const forgetting = {
    "a rewind": (terminal) => terminal.press("/rewind", "Enter", "Up", "Enter", "Enter", "C-u"),
    "/compact": (terminal) => terminal.say("/compact").then(() => terminal.shows(/Compacted/)),
    "/clear": (terminal) => terminal.press("/clear", "Enter"),
  };
  const model = await Terminal.during(installed(), async (terminal) => {
    await terminal.say("hello");
    let context = await terminal.say("read it", READ, READ_MOST);
    for (const [how, forget] of Object.entries(forgetting)) {
      expect(refers(context.at(-1).text), `before ${how}`).toBe(true);
      await forget(terminal);
      context = await terminal.say("read it again", READ, READ_MOST);
      expect(context, `after ${how}`).toMatchObject([{ text: expect.stringContaining(REFERRED_LINE) }, {}]);
    }
  });
  expectNoLostReference(model);
});

it("after the start is summarised from the rewind menu, gives the text that was referred to", async () => {
  const model = await Terminal.during(installed(), async (terminal) => {
    await terminal.say("read it", READ);
    expect(refers((await terminal.say("read it again", READ_MOST)).at(-1).text)).toBe(true);
    await terminal.press("/rewind", "Enter", "Up", "Enter");
    await terminal.choose("Summarize up to here");
    await terminal.shows(/Summarized conversation/);
    expect(await terminal.say("go on")).toHaveLength(1);
  });
  expect(model.requests.at(-1)).toContain("refers to text that is gone");
  expectNoLostReference(model);
});

it("after an interrupt, refers only to the results that the model got", async () => {
  const box = installed();
  const model = await Terminal.during(box, async (terminal) => {
    await terminal.begin("read it", {
      ...READ,
      alongside: [bash("touch started; node -e 'setTimeout(() => {}, 60000)'")],
    });
    await until(
      () => "the command to start",
      () => box.shell("test -e started").status === 0,
    );
    await terminal.press("Escape");
    await terminal.shows(/Interrupted/);
    const context = await terminal.say("go on", READ_MOST);
    expect(context.map(({ isError }) => isError)).toEqual([false, true, false]);
    expect(refers(context.at(-1).text)).toBe(true);
  });
  expectNoLostReference(model);
});

it("shows the conversation's saving under the prompt, until it is cleared", async () => {
  const box = installed();
  await Terminal.during(box, async (terminal) => {
    await terminal.say("read it", READ, READ_MOST);
    const sum = (field) => box.metrics().reduce((total, metric) => total + metric[field], 0);
    const saved = sum("bytesIn") - sum("bytesOut");
    const share = Math.floor((100 * saved) / sum("bytesIn"));
    expect(terminal.screen).toContain(
      `saved ${(saved / 1000).toFixed(1)} kB, ${share}% of this conversation's tool output`,
    );
    await terminal.press("/clear", "Enter");
    await until(
      () => "the line to go",
      () => !terminal.screen.includes("tool output"),
    );
  });
});
