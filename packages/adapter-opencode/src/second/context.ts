/** Reads the messages of a request, as a `context` hook gets them. */
import { type Outgoing, textOfBlock, withFirstText } from "@tof/adapter-kit/hook";
import { readCall } from "@tof/opencode-api/hook";
import * as z from "zod/mini";

export interface Message {
  content: object[];
}

const callPart = z.object({ type: z.literal("tool-call"), id: z.string(), input: z.unknown() });

const resultPart = z.object({
  type: z.literal("tool-result"),
  id: z.string(),
  name: z.string(),
  result: z.union([
    z.object({ type: z.literal("text"), value: z.string() }),
    z.object({ type: z.literal("content"), value: z.array(z.unknown()) }),
  ]),
});

type Result = z.infer<typeof resultPart>["result"];

const textOf = (result: Result): string | undefined =>
  result.type === "text" ? result.value : textOfBlock(result.value[0]);

const withText = (result: Result, text: string): object => ({
  ...result,
  value: result.type === "text" ? text : withFirstText(result.value, text),
});

const storedMessage = z.object({ content: z.array(z.unknown()) });

const storedTool = z.object({
  id: z.string(),
  state: z.object({ metadata: z.catch(z.object({ tof: z.optional(z.unknown()) }), {}) }),
  time: z.object({ completed: z.number() }),
});

/** A request's messages have neither times nor metadata, so those come from the session's stored messages. */
function storedToolsIn(messages: readonly unknown[]): Map<string, z.infer<typeof storedTool>> {
  const parts = messages.flatMap((message) => storedMessage.safeParse(message).data?.content ?? []);
  const tools = parts.flatMap((part) => storedTool.safeParse(part).data ?? []);
  return new Map(tools.map((tool) => [tool.id, tool]));
}

/** Changes a copy, since OpenCode may keep its own objects. */
function sendInstead(messages: Message[], messageAt: number, partAt: number, part: object): void {
  const message = messages[messageAt];
  if (message) messages[messageAt] = { ...message, content: message.content.with(partAt, part) };
}

export function resultsIn(messages: Message[], storedMessages: readonly unknown[]): Outgoing[] {
  const storedTools = storedToolsIn(storedMessages);
  const argsById = new Map<string, unknown>();
  return messages.flatMap(({ content }, messageAt) =>
    content.flatMap((part, partAt): Outgoing[] => {
      const call = callPart.safeParse(part).data;
      if (call) argsById.set(call.id, call.input);
      const delivered = resultPart.safeParse(part).data;
      const text = delivered && textOf(delivered.result);
      if (!delivered || text === undefined) return [];
      const { id, name, result } = delivered;
      const send = (shortForm: string): void =>
        sendInstead(messages, messageAt, partAt, { ...part, result: withText(result, shortForm) });
      const tool = storedTools.get(id);
      const beside = { time: tool?.time.completed, stored: tool?.state.metadata.tof };
      return [{ ...readCall(name, argsById.get(id), text), id, text, ...beside, send }];
    }),
  );
}
