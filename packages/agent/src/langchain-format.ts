/** LangChain's messages. */
import { bestEffort } from "@tof/pipeline";
import { AIMessage, type BaseMessage, ToolMessage } from "langchain";
import { Calls, type Format } from "./format.ts";
import { type Fields, fieldsOf, mapOutput } from "./outputs.ts";
import type { Output } from "./types.ts";

const THINKING_BLOCKS: unknown[] = ["thinking", "redacted_thinking", "reasoning", "reasoning_content"];

export const LANGCHAIN_FORMAT: Format<BaseMessage> = {
  mapResults(messages, describe, change) {
    const calls = new Calls(describe);
    return messages.map((message, at) => {
      if (AIMessage.isInstance(message))
        calls.addReply((message.tool_calls ?? []).map(({ id = "", name, args }) => ({ id, name, input: args })));
      if (!ToolMessage.isInstance(message)) return message;
      const call = calls.answeredBy(message.tool_call_id);
      const isError = message.status === "error";
      const content = mapContent(message.content, (found) =>
        change({ ...call, ...found, failed: isError || found.failed }, { at }),
      );
      return content === message.content ? message : withContent(message, content);
    });
  },
  isReply: (message) => AIMessage.isInstance(message),
  withoutThinking: (message) => (AIMessage.isInstance(message) ? replyWithoutThinking(message) : message),
  contentOf(message) {
    if (!AIMessage.isInstance(message)) return message.content;
    const { content, tool_calls, additional_kwargs } = message;
    // Some providers repeat each call among the blocks.
    const words =
      typeof content === "string" ? content : content.filter(({ type }) => !/^tool_(?:use|call)$/.test(type));
    return [words, tool_calls, additional_kwargs.reasoning_content];
  },
};

/** LangChain prints an object that a tool returns as JSON. Only a shell's is opened: a file can be any JSON. */
function mapContent(content: ToolMessage["content"], change: (found: Output) => string): ToolMessage["content"] {
  if (typeof content !== "string") return mapOutput(content, change);
  const value: unknown = content.startsWith("{") ? bestEffort(() => JSON.parse(content)) : undefined;
  const isShellResult =
    typeof fieldsOf(value).stdout === "string" && bestEffort(() => JSON.stringify(value)) === content;
  return isShellResult ? JSON.stringify(mapOutput(value, change)) : mapOutput(content, change);
}

function withContent(message: ToolMessage, content: ToolMessage["content"]): ToolMessage {
  const { id, name, tool_call_id, status, artifact, metadata, additional_kwargs, response_metadata } = message;
  const rest = { id, name, tool_call_id, status, artifact, metadata, additional_kwargs, response_metadata };
  return new ToolMessage({ ...rest, content });
}

function isThinking(block: unknown): boolean {
  const { type, thought } = fieldsOf(block);
  return THINKING_BLOCKS.includes(type) || thought === true;
}

function replyWithoutThinking(message: AIMessage): AIMessage | undefined {
  const { id, name, tool_calls = [], invalid_tool_calls = [], usage_metadata } = message;
  const { reasoning, reasoning_content, __openai_function_call_ids__, ...additional_kwargs } =
    message.additional_kwargs;
  const content =
    typeof message.content === "string" ? message.content : message.content.filter((block) => !isThinking(block));
  if (content.length === message.content.length && !reasoning && !reasoning_content) return message;
  if (content.length + tool_calls.length + invalid_tool_calls.length === 0) return undefined;
  const response_metadata = withoutReasoningItems(message.response_metadata);
  const rest = { id, name, tool_calls, invalid_tool_calls, usage_metadata, response_metadata, additional_kwargs };
  return new AIMessage({ ...rest, content });
}

/** OpenAI is sent its own `output` again, and refuses a text or a call whose id belongs to reasoning that has gone. */
function withoutReasoningItems(metadata: Fields): Fields {
  if (!Array.isArray(metadata.output)) return metadata;
  const items = metadata.output.filter((item) => !isThinking(item)).map(fieldsOf);
  const output = items.map(({ id, ...item }) =>
    item.type === "message" || item.type === "function_call" ? item : { id, ...item },
  );
  return { ...metadata, output };
}
