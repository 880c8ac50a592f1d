// Retires old results when a chat outgrows its budget. The model is scripted, so it needs no key: use your own instead.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileStore } from "@tof/agent";
import { createTof } from "@tof/agent/ai";
import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const reply = (unified, part) => ({
  content: [part],
  finishReason: { unified },
  usage: { inputTokens: {}, outputTokens: {} },
});
const model = new MockLanguageModelV3({
  async doGenerate({ prompt }) {
    const { role, content } = prompt.at(-1);
    if (role === "tool") return reply("stop", { type: "text", text: "I have read it." });
    const input = JSON.stringify({ path: content[0].text.replace("Read ", "") });
    return reply("tool-calls", {
      type: "tool-call",
      toolCallId: `call_${prompt.length}`,
      toolName: "read_file",
      input,
    });
  },
});

const contentsOf = (path) => Array.from({ length: 300 }, (_, at) => `export const x${at} = "${path}";\n`).join("");
const read_file = tool({
  inputSchema: jsonSchema({ type: "object", properties: { path: { type: "string" } } }),
  execute: ({ path }) => contentsOf(path),
});

// A retired original is only in this folder. In a real program, keep it as long as you keep the chats.
const folder = mkdtempSync(join(tmpdir(), "originals-"));
const store = fileStore(folder);
const tof = createTof({ store });

let messages = [];
for (let file = 1; file <= 12; file++) {
  messages.push({ role: "user", content: `Read file${file}.js` });
  const { responseMessages } = await generateText({
    model: tof.wrap(model),
    tools: { read_file, ...tof.tools },
    messages,
    stopWhen: stepCountIs(5),
  });
  messages.push(...responseMessages);

  const retirement = tof.retire(messages, { budget: 30_000 });
  messages = retirement.messages;
  // With any other reason, this is where you would summarise.
  if (retirement.reason !== "within-budget") console.log(retirement.note);
}

const stub = messages.find(({ role }) => role === "tool").content[0].output.value;
const [handle] = /\d{15}/.exec(stub);
console.log(stub);
console.log("The handle gives the file:", store.get(handle).stdout === contentsOf("file1.js"));
rmSync(folder, { recursive: true });
