/** The Vercel AI SDK's messages. */
import type { AssistantModelMessage, ModelMessage, ToolResultPart } from "ai";
import { Calls, type Format } from "./format.ts";
import { mapOutput } from "./outputs.ts";
import type { Output } from "./types.ts";

type ReplyPart = Exclude<AssistantModelMessage["content"], string>[number];
type ResultOutput = ToolResultPart["output"];

export const AI_FORMAT: Format<ModelMessage> = {
  mapResults(messages, describe, change) {
    const calls = new Calls(describe);
    return messages.map((message, at) => {
      if (message.role === "assistant") calls.addReply(partsOf(message).flatMap(callIn));
      if (message.role !== "tool") return message;
      const content = message.content.map((part) => {
        if (part.type !== "tool-result") return part;
        const call = calls.answeredBy(part.toolCallId);
        const output = mapResultOutput(part.output, (found, isData) => change({ ...call, ...found }, { at, isData }));
        return { ...part, output };
      });
      return { ...message, content };
    });
  },
  isReply: ({ role }) => role === "assistant",
  withoutThinking(message) {
    if (message.role !== "assistant" || !partsOf(message).some(isReasoning)) return message;
    const content = partsOf(message).filter((part) => !isReasoning(part));
    return content.length > 0 ? { ...message, content: content.map(withoutItemId) } : undefined;
  },
  contentOf: ({ content }) => content,
};

const partsOf = ({ content }: AssistantModelMessage): ReplyPart[] => (typeof content === "string" ? [] : content);

const callIn = (part: ReplyPart): { id: string; name: string; input: unknown }[] =>
  part.type === "tool-call" ? [{ id: part.toolCallId, name: part.toolName, input: part.input }] : [];

const isReasoning = ({ type }: ReplyPart): boolean => type.startsWith("reasoning");

/** OpenAI refuses a text or a call that it is sent by its id without the reasoning that came before it. */
function withoutItemId(part: ReplyPart): ReplyPart {
  const isOwn = part.type === "text" || (part.type === "tool-call" && !part.providerExecuted);
  if (!isOwn || !part.providerOptions) return part;
  const providers = Object.entries(part.providerOptions).map(([name, { itemId, ...rest }]) => [name, rest] as const);
  return { ...part, providerOptions: Object.fromEntries(providers) };
}

function mapResultOutput(output: ResultOutput, change: (found: Output, isData: boolean) => string): ResultOutput {
  if (!("value" in output)) return output;
  const isError = output.type.startsWith("error");
  let hasText = false;
  const value = mapOutput(output.value, (found) => {
    hasText = true;
    return change({ ...found, failed: isError || found.failed }, false);
  });
  if (hasText || output.type === "content") return { ...output, value } as ResultOutput;

  const json = JSON.stringify(value) ?? "";
  const text = change({ text: json, failed: isError }, true);
  return text === json ? output : { ...output, type: isError ? "error-text" : "text", value: text };
}
