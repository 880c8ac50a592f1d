// The Vercel AI SDK. It prints what the model reads. The model is scripted, so it needs no key: use your own instead.
import { createTof } from "@tof/agent/ai";
import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const reply = (unified, part) => ({
  content: [part],
  finishReason: { unified },
  usage: { inputTokens: {}, outputTokens: {} },
});
const model = new MockLanguageModelV3({
  doGenerate: async ({ prompt }) =>
    prompt.length === 1
      ? reply("tool-calls", { type: "tool-call", toolCallId: "1", toolName: "bash", input: '{"command":"./start"}' })
      : reply("stop", { type: "text", text: prompt.at(-1).content[0].output.value }),
});

const bash = tool({
  inputSchema: jsonSchema({ type: "object", properties: { command: { type: "string" } } }),
  execute: () => `${"waiting for the database\n".repeat(400)}error: gave up\n`,
});

const tof = createTof();
const { text } = await generateText({
  model: tof.wrap(model),
  tools: { bash, ...tof.tools },
  prompt: "Start the server.",
  stopWhen: stepCountIs(5),
});
console.log(text);
