/** pi's context, as a retirement needs to know it. */
import { type HistoryResult, textOfBlock } from "@tof/adapter-kit/hook";
import { decodeResult } from "./tools.ts";

interface Block {
  type: string;
  /** Of a call. */
  id?: string;
  arguments?: unknown;
  thinking?: string;
}

interface Reply {
  role: "assistant";
  api: string;
  stopReason: string;
  content: Block[];
}

interface Result {
  role: "toolResult";
  toolCallId: string;
  toolName: string;
  content: Block[];
  details?: unknown;
  isError: boolean;
}

/** An entry of the session, with what the model gets of it once the edits so far are applied. */
export interface ContextEntry {
  sourceEntry: { id: string };
  messages: (Reply | Result | { role: "user" | "system" | "custom" })[];
}

export interface Listed {
  results: (HistoryResult & { entryId: string })[];
  /** The replies that hold thinking, each with its other blocks. */
  withoutThinking: { entryId: string; content: Block[] }[];
  thinkingCharacters: number;
}

const isThinking = ({ type }: Block): boolean => type === "thinking";

/** OpenAI's Responses API refuses a call whose reasoning is missing, so there it has to stay. */
const mayDropThinking = ({ api }: Reply): boolean => !api.endsWith("-responses");

function historyResultOf({ toolName: name, content, details, isError }: Result, args: unknown): HistoryResult {
  const texts = content.map(textOfBlock);
  const text = texts.join("\n");
  const { tool, input, command } = decodeResult({ name, args, text, details, isError, isAlone: false }).result;
  // Only an MCP answer comes in several blocks. In any other, a further one is an extension's note.
  const mustStay = texts.includes(undefined) || (texts.length > 1 && tool !== "mcp");
  return { tool, input, command, text, failed: isError, isAnswered: false, mustStay };
}

export function listHistory(entries: readonly ContextEntry[]): Listed {
  const listed: Listed = { results: [], withoutThinking: [], thinkingCharacters: 0 };
  const argsByCall = new Map<string | undefined, unknown>();
  let answered = 0;
  for (const { sourceEntry, messages } of entries) {
    const [message] = messages;
    const entryId = sourceEntry.id;
    if (message?.role === "toolResult")
      listed.results.push({ ...historyResultOf(message, argsByCall.get(message.toolCallId)), entryId });
    // pi does not send a reply that was broken off.
    if (message?.role !== "assistant" || ["error", "aborted"].includes(message.stopReason)) continue;

    answered = listed.results.length;
    for (const block of message.content) if (block.type === "toolCall") argsByCall.set(block.id, block.arguments);
    if (!message.content.some(isThinking) || !mayDropThinking(message)) continue;
    listed.withoutThinking.push({ entryId, content: message.content.filter((block) => !isThinking(block)) });
    for (const { thinking = "" } of message.content) listed.thinkingCharacters += thinking.length;
  }
  for (const result of listed.results.slice(0, answered)) result.isAnswered = true;
  return listed;
}
