/** The real Vercel AI SDK and the real LangChain behind one interface, each with a scripted model. */
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { tool as aiTool, generateText, jsonSchema, type ModelMessage, stepCountIs, streamText } from "ai";
import { MockLanguageModelV4, simulateReadableStream } from "ai/test";
import { AIMessage, type BaseMessage, createAgent, createMiddleware, HumanMessage, ToolMessage, tool } from "langchain";
import { createTof } from "../src/ai.ts";
import type { Options, Retirement, RetireOptions } from "../src/index.ts";
import { tofMiddleware } from "../src/langchain.ts";

/** The model's next call. Any tool but tof's answers with `returns`. */
interface Step {
  name: string;
  input: Record<string, unknown>;
  returns?: unknown;
  id?: string;
}

interface Turn<Message> {
  history?: Message[];
  /** Each is given the results in its request. */
  steps?: ((results: string[]) => Step)[];
  offersRecovery?: boolean;
  /** Another process takes over between the model's request and the call of the recovery tool. */
  recoversIn?: Options;
}

interface Ended<Message> {
  history: Message[];
  /** The texts of the results in each request. */
  results: string[][];
  /** The messages of each request, as JSON. */
  sent: string[][];
}

/** One process of a chat server. */
interface Server<Message> {
  turn(turn: Turn<Message>): Promise<Ended<Message>>;
  retire(history: Message[], options: RetireOptions): Retirement<Message>;
}

export const THOUGHT = "a private thought";
const SCHEMA = { type: "object", properties: {} } as const;
const TOOLS = ["bash", "read_file", "lookup", "grep", "ask_user"];

class Script {
  readonly results: string[][] = [];
  readonly sent: string[][] = [];
  returns: unknown;

  constructor(private readonly steps: Turn<unknown>["steps"] = []) {}

  next(results: string[], messages: unknown[]): (Step & { id: string }) | undefined {
    const step = this.steps?.[this.results.length]?.(results);
    this.results.push(results);
    this.sent.push(messages.map((message) => JSON.stringify(message)));
    this.returns = step?.returns;
    return step && { id: `call_${results.length}`, ...step };
  }
}

type Generate = MockLanguageModelV4["doGenerate"];

function aiModel(script: Script): MockLanguageModelV4 {
  const doGenerate: Generate = async ({ prompt }) => {
    const outputs = prompt.flatMap(({ role, content }) => (role === "tool" ? content : []));
    const values = outputs.map((part) => ("output" in part && "value" in part.output ? part.output.value : ""));
    const texts = values.map((value) => (typeof value === "string" ? value : JSON.stringify(value)));
    const step = script.next(texts, prompt);
    const last = step
      ? { type: "tool-call", toolCallId: step.id, toolName: step.name, input: JSON.stringify(step.input) }
      : { type: "text", text: "done" };
    return {
      content: [{ type: "reasoning", text: THOUGHT }, last],
      finishReason: { unified: step ? "tool-calls" : "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
    } as Awaited<ReturnType<Generate>>;
  };
  return new MockLanguageModelV4({
    doGenerate,
    async doStream(request) {
      const { content, ...end } = await doGenerate(request);
      const chunks = content.flatMap((part): unknown[] =>
        part.type === "text" || part.type === "reasoning"
          ? ["start", "delta", "end"].map((phase) => ({ type: `${part.type}-${phase}`, id: "1", delta: part.text }))
          : [part],
      );
      return { stream: simulateReadableStream({ chunks: [...chunks, { type: "finish", ...end }] as never[] }) };
    },
  });
}

const aiServer =
  (run: typeof generateText | typeof streamText) =>
  (options?: Options): Server<ModelMessage> => {
    const tof = createTof(options);
    return {
      retire: tof.retire,
      async turn({ history = [], steps, offersRecovery = true, recoversIn }) {
        const script = new Script(steps);
        const own = aiTool({ inputSchema: jsonSchema(SCHEMA), execute: () => script.returns });
        const recovery = offersRecovery ? (recoversIn ? createTof(recoversIn) : tof).tools : {};
        const messages: ModelMessage[] = [...history, { role: "user", content: "go on" }];
        const result = await run({
          model: tof.wrap(aiModel(script)),
          tools: { ...Object.fromEntries(TOOLS.map((name) => [name, own])), ...recovery },
          messages,
          stopWhen: stepCountIs(50),
        });
        return {
          history: [...messages, ...(await result.responseMessages)],
          results: script.results,
          sent: script.sent,
        };
      },
    };
  };

class ScriptedChatModel extends BaseChatModel {
  constructor(private readonly script: Script) {
    super({});
  }
  _llmType(): string {
    return "scripted";
  }
  override bindTools(): this {
    return this;
  }
  async _generate(messages: BaseMessage[]): ReturnType<BaseChatModel["_generate"]> {
    const texts = messages.filter((message) => ToolMessage.isInstance(message)).map(({ text }) => text);
    const sent = messages.map((message) => {
      const { type, content, tool_calls, tool_call_id } = message as AIMessage & { tool_call_id?: string };
      return { type, content, tool_calls, tool_call_id };
    });
    const step = this.script.next(texts, sent);
    const message = new AIMessage({
      content: [{ type: "thinking", thinking: THOUGHT }, ...(step ? [] : [{ type: "text", text: "done" }])],
      tool_calls: step ? [{ id: step.id, name: step.name, args: step.input }] : [],
    });
    return { generations: [{ text: "", message }] };
  }
}

function langChainServer(options?: Options): Server<BaseMessage> {
  const tof = tofMiddleware(options);
  const withoutRecovery = createMiddleware({
    name: "without recovery",
    wrapModelCall: (request, handler) => handler({ ...request, tools: request.tools.slice(0, TOOLS.length) }),
  });
  return {
    retire: tof.retire,
    async turn({ history = [], steps, offersRecovery = true, recoversIn }) {
      const script = new Script(steps);
      const last = recoversIn ? { ...tof, tools: tofMiddleware(recoversIn).tools } : tof;
      const agent = createAgent({
        model: new ScriptedChatModel(script),
        tools: TOOLS.map((name) => tool(() => script.returns, { name, schema: SCHEMA })),
        middleware: offersRecovery ? [last] : [withoutRecovery, last],
      });
      const { messages } = await agent.invoke(
        { messages: [...history, new HumanMessage("go on")] },
        { recursionLimit: 100 },
      );
      return { history: messages, results: script.results, sent: script.sent };
    },
  };
}

export const SERVERS = [
  ["generateText", aiServer(generateText)],
  ["streamText", aiServer(streamText)],
  ["LangChain", langChainServer],
] as const;
