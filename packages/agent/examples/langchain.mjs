// LangChain. It prints what the model reads. The model is scripted, so it needs no key: use your own instead.
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { tofMiddleware } from "@tof/agent/langchain";
import { AIMessage, createAgent, tool } from "langchain";

class ScriptedModel extends BaseChatModel {
  _llmType() {
    return "scripted";
  }
  bindTools() {
    return this;
  }
  async _generate(messages) {
    const call = { id: "1", name: "bash", args: { command: "./start" } };
    const message = new AIMessage(messages.length === 1 ? { content: "", tool_calls: [call] } : messages.at(-1).text);
    return { generations: [{ text: message.text, message }] };
  }
}

const bash = tool(() => `${"waiting for the database\n".repeat(400)}error: gave up\n`, {
  name: "bash",
  schema: { type: "object", properties: { command: { type: "string" } } },
});

const agent = createAgent({ model: new ScriptedModel({}), tools: [bash], middleware: [tofMiddleware()] });
const { messages } = await agent.invoke({ messages: "Start the server." });
console.log(messages.at(-1).text);
