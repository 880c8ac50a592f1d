/** The same conversations through the real Vercel AI SDK and the real LangChain, judged by what the model is sent. */

import { fileURLToPath } from "node:url";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { sandbox } from "@tof/testkit/vitest";
import { tool as aiTool, generateText, jsonSchema, stepCountIs, streamText } from "ai";
import { MockLanguageModelV4, simulateReadableStream } from "ai/test";
import { AIMessage, createAgent, createMiddleware, ToolMessage, tool } from "langchain";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { createTof } from "../src/ai.ts";
import { tofMiddleware } from "../src/langchain.ts";
import { handleIn, NOISE, numbered, SOURCE } from "./samples.ts";

// The SDKs run in this process, and would find keys and tracing settings in its environment.
beforeEach(() => {
  const { env } = sandbox();
  for (const name of Object.keys(process.env)) vi.stubEnv(name, env[name]);
});

const EDITED = SOURCE.with(60, "export const changed = true;");
const SCHEMA = { type: "object", properties: {} };
const TOOLS = {
  bash: () => NOISE,
  shell: () => ({ stdout: NOISE, exitCode: 1 }),
  read_file: ({ offset }) => numbered(offset ? EDITED : SOURCE),
  lookup: () => NOISE,
};
const toolsBy = (make) => Object.entries(TOOLS).map(([name, execute]) => [name, make(name, execute)]);

/**
 * Each driver runs `steps`, which are functions of the results so far, and gives the results of each request.
 * From request `pruneAt` on, the application replaces the first result.
 */
async function throughAi(steps, { options, pruneAt, run = generateText, offersRecovery = true } = {}) {
  const requests = [];
  function answer({ prompt }) {
    const values = prompt
      .flatMap(({ role, content }) => (role === "tool" ? content : []))
      .map(({ output }) => output.value);
    const texts = values.map((value) => (typeof value === "string" ? value : JSON.stringify(value)));
    const [toolName, input] = steps[requests.push(texts) - 1]?.(texts) ?? [];
    const call = { type: "tool-call", toolCallId: `c${requests.length}`, toolName, input: JSON.stringify(input) };
    const finishReason = { unified: toolName ? "tool-calls" : "stop" };
    return { content: toolName ? [call] : [], finishReason, usage: { inputTokens: {}, outputTokens: {} } };
  }
  const model = new MockLanguageModelV4({
    doGenerate: async (request) => answer(request),
    async doStream(request) {
      const { content, ...end } = answer(request);
      return { stream: simulateReadableStream({ chunks: [...content, { type: "finish", ...end }] }) };
    },
  });
  const pruned = (message) => ({
    ...message,
    content: [{ ...message.content[0], output: { type: "text", value: "gone" } }],
  });
  const tof = createTof(options);
  const tools = Object.fromEntries(toolsBy((_, execute) => aiTool({ inputSchema: jsonSchema(SCHEMA), execute })));
  const result = await run({
    model: tof.wrap(model),
    tools: { ...tools, ...(offersRecovery && tof.tools) },
    prompt: "go",
    stopWhen: stepCountIs(10),
    prepareStep: ({ messages }) =>
      requests.length >= pruneAt ? { messages: messages.with(2, pruned(messages[2])) } : {},
  });
  await result.text;
  return requests;
}

async function throughLangChain(steps, { options, pruneAt } = {}) {
  const requests = [];
  class Model extends BaseChatModel {
    _llmType() {
      return "scripted";
    }
    bindTools() {
      return this;
    }
    async _generate(messages) {
      const texts = messages.filter((message) => ToolMessage.isInstance(message)).map(({ text }) => text);
      const [name, args] = steps[requests.push(texts) - 1]?.(texts) ?? [];
      const message = new AIMessage({
        content: "",
        tool_calls: name ? [{ id: `c${requests.length}`, name, args }] : [],
      });
      return { generations: [{ text: "", message }] };
    }
  }
  const gone = new ToolMessage({ content: "gone", tool_call_id: "c1" });
  const prune = createMiddleware({
    name: "prune",
    wrapModelCall: (request, handler) =>
      handler(requests.length >= pruneAt ? { ...request, messages: request.messages.with(2, gone) } : request),
  });
  const tools = toolsBy((name, execute) => tool(execute, { name, schema: SCHEMA })).map(([, each]) => each);
  await createAgent({ model: new Model({}), tools, middleware: [prune, tofMiddleware(options)] }).invoke({
    messages: "go",
  });
  return requests;
}

const start = (name) => () => [name, { command: "./start" }];
const read = (offset) => () => ["read_file", { path: "a.ts", offset }];

describe.each([
  ["generateText", throughAi],
  ["streamText", (steps, more) => throughAi(steps, { ...more, run: streamText })],
  ["LangChain", throughLangChain],
])("%s", (_, through) => {
  it("shortens a result once, and gives the original back", async () => {
    const recover = ([shown]) => ["recover_output", { handle: handleIn(shown) }];
    const [, [shown], last] = await through([start("bash"), recover]);
    expect(shown).toMatch(/×400.*error: gave up.*recover_output \d{15}/s);
    expect(last).toEqual([shown, NOISE]);
  });

  it("shortens the text within an object, and passes a tool of no known kind", async () => {
    const [object, unknown] = (await through([start("shell"), start("lookup")])).at(-1);
    expect([JSON.parse(object), unknown]).toEqual([{ stdout: expect.stringContaining("×400"), exitCode: 1 }, NOISE]);
    const [, [named]] = await through([start("lookup")], { options: { kinds: { lookup: "shell" } } });
    expect(named).toContain("×400");
  });

  it("gives all of a re-read", async () => {
    const [first, second] = (await through([read(), read(1)])).at(-1);
    expect(first.length).toBeLessThan(numbered(SOURCE).length);
    expect(EDITED.filter((line) => !second.includes(line))).toEqual([]);
  });
});

it("drops nothing that the model has no tool to recover", async () => {
  expect((await throughAi([start("bash")], { offersRecovery: false })).at(-1)).toEqual([NOISE]);
});

it.each(["ai", "langchain"])("runs the %s example, built, with no HOME and without writing a file", (name) => {
  const box = sandbox();
  const example = fileURLToPath(new URL(`../examples/${name}.mjs`, import.meta.url));
  expect(box.run("node", [example], { env: { HOME: undefined } })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/×400.*error: gave up/s),
  });
  expect(box.files(box.root)).toEqual({});
});
