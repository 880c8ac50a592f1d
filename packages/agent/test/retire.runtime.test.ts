/** Retirement through the real SDKs, judged by the next request. */
import { sandbox } from "@tof/testkit/vitest";
import { AIMessage, HumanMessage, ToolMessage } from "langchain";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createTof } from "../src/ai.ts";
import { fileStore } from "../src/index.ts";
import { tofMiddleware } from "../src/langchain.ts";
import { handleIn, NOISE, numbered, SOURCE } from "./samples.ts";
import { SERVERS, THOUGHT } from "./sdks.ts";

beforeEach(() => {
  const { env } = sandbox();
  for (const name of Object.keys(process.env)) vi.stubEnv(name, env[name]);
});
afterEach(() => vi.useRealTimers());

const DAY_MS = 24 * 3_600_000;
const BUDGET = { budget: 15_000 };
const STUB = /^\[tof: old result removed to make room, .*\] original: recover_output \d{15}$/;
const ANSWER = SOURCE.slice(0, 30).join("\n");
const FAILURE = NOISE + ANSWER;

const fileOf = (name) => numbered(SOURCE.map((line) => line.replace("order", name)));
const read = (name) => () => ({ name: "read_file", input: { path: `${name}.ts` }, returns: fileOf(name) });
const recover = (stub) => () => ({ name: "recover_output", input: { handle: handleIn(stub) } });
const FIRST_STEPS = [
  () => ({ name: "bash", input: { command: "./start" }, returns: { stdout: FAILURE, exitCode: 1 } }),
  () => ({ name: "ask_user", input: {}, returns: ANSWER }),
  ...["a", "b", "c", "d", "e", "f"].map(read),
  () => ({ name: "bash", input: { command: "pwd" }, returns: "/app\n" }),
];

/** A request without its thinking and the texts of its results. */
const skeletonOf = (sent) =>
  sent.map((json) => {
    const { content, ...message } = JSON.parse(json);
    if (message.type === "tool") return message;
    if (typeof content === "string") return { ...message, content };
    const parts = content.filter(({ type }) => type !== "reasoning" && type !== "thinking");
    return { ...message, content: parts.map(({ output, ...part }) => part) };
  });

describe.each(SERVERS)("%s", (_, serve) => {
  it("keeps every message and call, drops thinking, and opens each stub after a restart", async () => {
    const folder = sandbox().path("originals");
    const reports = [];
    const server = serve({ store: fileStore(folder), onReport: (report) => reports.push(report) });
    const { history } = await server.turn({ steps: FIRST_STEPS });
    const before = await server.turn({ history });
    expect(before.results[0].join()).not.toContain("old result removed");
    expect(before.sent[0].join()).toContain(THOUGHT);

    const copy = JSON.stringify(history);
    reports.length = 0;
    const { messages, retired, note } = server.retire(history, BUDGET);
    expect([retired, JSON.stringify(history)]).toEqual([7, copy]);
    expect(note).toMatch(/^retired 7 old results, \d\dk → \dk tokens/);
    expect(reports).toMatchObject([{ kind: "history", outcome: "retired", profiles: ["retire"] }]);

    const restarted = serve({ store: fileStore(folder) });
    const after = await restarted.turn({ history: messages });
    expect(skeletonOf(after.sent[0])).toEqual(skeletonOf(before.sent[0]));
    expect(after.sent[0].join()).not.toContain(THOUGHT);
    const [failure, answer, ...reads] = after.results[0];
    expect([answer, reads.pop()]).toEqual([ANSWER, "/app\n"]);
    expect(JSON.parse(failure)).toEqual({
      stdout: expect.stringContaining("431 lines; the command failed"),
      exitCode: 1,
    });
    expect(handleIn(failure)).toBe(handleIn(before.results[0][0]));
    for (const stub of reads) expect(stub).toMatch(STUB);

    const { results } = await restarted.turn({ history: messages, steps: [failure, ...reads].map(recover) });
    expect(results.at(-1).slice(-7)).toEqual([FAILURE, ...["a", "b", "c", "d", "e", "f"].map(fileOf)]);
  });

  it("leaves stubs alone in a second retirement, and keeps their originals while the chat goes on", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const server = serve({ store: fileStore(sandbox().path("originals")) });
    const first = server.retire((await server.turn({ steps: FIRST_STEPS })).history, BUDGET);
    vi.setSystemTime(Date.now() + 20 * DAY_MS);
    const grown = await server.turn({ history: first.messages, steps: ["g", "h", "i", "j", "k"].map(read) });
    vi.setSystemTime(Date.now() + 20 * DAY_MS);
    const second = server.retire(grown.history, BUDGET);
    expect(second.retired).toBe(5);
    const [earlier] = grown.results;
    const { results } = await server.turn({ history: second.messages, steps: [recover(earlier[2])] });
    expect(results[0].slice(0, earlier.length)).toEqual(earlier);
    expect(results[1].at(-1)).toBe(fileOf("a"));
  });

  it("says why it has not retired, and gives the history back untouched", async () => {
    const box = sandbox();
    const store = fileStore(box.path("originals"));
    const { history } = await serve().turn({ steps: FIRST_STEPS });
    const copy = JSON.stringify(history);
    const expectRefusal = (reason, options, sizes = BUDGET) => {
      const { messages, ...rest } = serve(options).retire(history, sizes);
      expect(rest).toEqual({ retired: 0, reason, note: expect.stringMatching(/^not retired: /) });
      expect(messages).toBe(history);
    };
    expectRefusal("within-budget", { store }, { budget: 100_000 });
    expectRefusal("too-little", { store }, { budget: 100_000, contextTokens: 101_000 });
    expect(box.files(box.home)).toEqual({});
    expectRefusal("would-not-last", {}, { budget: 100_000 });
    expectRefusal("would-not-last", { store, settings: { recovery: { ttlMinutes: 60 } } });
    expectRefusal("store-failed", { store: fileStore(box.write("a-file", "")) });
    expectRefusal("store-failed", { store: fileStore(box.path("small"), { maxTotalBytes: 40_000 }) });
    vi.stubEnv("TOF_DISABLE", "1");
    expectRefusal("off", { store });
    expect(JSON.stringify(history)).toBe(copy);
  });
});

describe("in the AI SDK's messages", () => {
  const image = { type: "image-data", data: "A".repeat(400_000), mediaType: "image/png" };
  const exchange = (id, output, reply = []) => [
    {
      role: "assistant",
      content: [...reply, { type: "tool-call", toolCallId: id, toolName: "grep", input: { pattern: "price" } }],
    },
    { role: "tool", content: [{ type: "tool-result", toolCallId: id, toolName: "grep", output }] },
  ];

  it("keeps images and an unanswered result, and retires plain JSON", () => {
    const store = fileStore(sandbox().path("originals"));
    const hits = { hits: [...SOURCE, ...SOURCE, ...SOURCE] };
    const withIds = [
      { type: "reasoning", text: THOUGHT, providerOptions: { openai: { itemId: "rs_1" } } },
      { type: "text", text: "Looking.", providerOptions: { openai: { itemId: "msg_1", phase: "commentary" } } },
    ];
    const history = [
      { role: "user", content: [{ type: "image", image: new Uint8Array(400_000) }] },
      ...exchange("1", { type: "content", value: [{ type: "text", text: fileOf("a") }, image] }),
      { role: "assistant", content: [{ type: "reasoning", text: THOUGHT }] },
      ...exchange("2", { type: "error-json", value: hits }, withIds),
      ...exchange("3", { type: "text", value: fileOf("b") }),
    ];
    const { messages } = createTof({ store }).retire(history, BUDGET);
    expect(messages).toEqual([
      history[0],
      ...exchange("1", { type: "content", value: [{ type: "text", text: expect.stringMatching(STUB) }, image] }),
      ...exchange("2", { type: "error-text", value: expect.stringMatching(STUB) }, [
        { type: "text", text: "Looking.", providerOptions: { openai: { phase: "commentary" } } },
      ]),
      ...history.slice(-2),
    ]);
    expect(JSON.parse(store.get(handleIn(messages[4].content[0].output.value)).stdout)).toEqual(hits);
  });
});

it("keeps images, ids and artifacts in LangChain's messages, and no provider's reasoning", () => {
  const image = { type: "image_url", image_url: { url: `data:image/png;base64,${"A".repeat(400_000)}` } };
  const reasoning = { type: "reasoning", id: "rs_1", summary: [{ type: "summary_text", text: THOUGHT }] };
  const history = [
    new HumanMessage({ content: [image] }),
    new AIMessage({
      id: "reply",
      content: [{ type: "redacted_thinking", data: THOUGHT }],
      tool_calls: [{ id: "1", name: "read_file", args: { path: "a.ts" } }],
      additional_kwargs: { reasoning, __openai_function_call_ids__: { 1: "fc_1" } },
      response_metadata: { output: [reasoning, { type: "function_call", id: "fc_1", call_id: "1" }] },
    }),
    new ToolMessage({
      id: "result",
      tool_call_id: "1",
      artifact: { rows: 3 },
      content: [{ type: "text", text: fileOf("a").repeat(5) }, image],
    }),
    new AIMessage({ content: "Done.", additional_kwargs: { reasoning_content: THOUGHT } }),
  ];
  const { messages } = tofMiddleware({ store: fileStore(sandbox().path("originals")) }).retire(history, BUDGET);
  expect(messages).toMatchObject([
    { content: [image] },
    { id: "reply", tool_calls: [{ id: "1" }], response_metadata: { output: [{ call_id: "1" }] } },
    { id: "result", tool_call_id: "1", artifact: { rows: 3 }, content: [{ text: expect.stringMatching(STUB) }, image] },
    { content: "Done." },
  ]);
  expect(JSON.stringify(messages)).not.toMatch(new RegExp(`${THOUGHT}|fc_1|rs_1`));
});
