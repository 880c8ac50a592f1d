/** For LangChain. The filter sits in front of the model, so it sees exactly what each request holds. */
import { bestEffort } from "@tof/pipeline";
import { type AgentMiddleware, AIMessage, type BaseMessage, createMiddleware, ToolMessage, tool } from "langchain";
import { Conversation } from "./conversation.ts";
import { fieldsOf } from "./describe.ts";
import { type Found, replacementsFor } from "./request.ts";
import { type Slot, slotIn, within } from "./slots.ts";
import type { Options, ToolCall } from "./types.ts";

/** Filters tool results and adds the recovery tool. Put it last, behind any middleware that edits messages. */
export function tofMiddleware(options: Options = {}): AgentMiddleware {
  const conversation = new Conversation(options);
  const { name, description, parameters, execute } = conversation.recoveryTool;
  return createMiddleware({
    name: "tof",
    tools: [tool((input) => execute(input), { name, description, schema: parameters })],
    wrapModelCall(request, handler) {
      const canRecover = request.tools.some((offered) => fieldsOf(offered).name === name);
      const replacements = replacementsFor(conversation, resultsIn(request.messages), canRecover);
      return handler({ ...request, messages: request.messages.map((message) => replacements.get(message) ?? message) });
    },
  });
}

function resultsIn(messages: readonly BaseMessage[]): Found<BaseMessage>[] {
  const calls = new Map<string | undefined, ToolCall>();
  const found: Found<BaseMessage>[] = [];
  for (const message of messages) {
    if (AIMessage.isInstance(message))
      for (const { id, name, args } of message.tool_calls ?? []) calls.set(id, { name, input: args });
    if (!ToolMessage.isInstance(message)) continue;
    const { tool_call_id: id, name = "", status } = message;
    const call = calls.get(id) ?? { name, input: undefined };
    found.push({ part: message, id, call, slot: slotOf(message), failed: status === "error" });
  }
  return found;
}

function slotOf(message: ToolMessage): Slot<BaseMessage> | undefined {
  const { id, name, content, tool_call_id, status, artifact, additional_kwargs, response_metadata } = message;
  const rest = { id, name, tool_call_id, status, artifact, additional_kwargs, response_metadata };
  const slot = (typeof content === "string" && slotInJson(content)) || slotIn(content);
  return within<ToolMessage["content"], BaseMessage>(
    slot,
    (filtered) => new ToolMessage({ ...rest, content: filtered }),
  );
}

/** LangChain prints an object that a tool returns as JSON. Only a shell's is opened: a file can be any JSON. */
function slotInJson(json: string): Slot<string> | undefined {
  const value: unknown = json.startsWith("{") ? bestEffort(() => JSON.parse(json)) : undefined;
  const isShellResult = typeof fieldsOf(value).stdout === "string" && JSON.stringify(value) === json;
  return isShellResult ? within(slotIn(value), (filtered) => JSON.stringify(filtered)) : undefined;
}
