/** Reads the messages of a request, as pi hands them to a `context` handler. They are a copy, made for that request. */
import { type Outgoing, type ToolCall, textOfBlock, withFirstText } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { readCall } from "./tools/index.ts";

const assistantMessage = z.object({ role: z.literal("assistant"), content: z.array(z.unknown()) });

const callBlock = z.object({ type: z.literal("toolCall"), id: z.string(), name: z.string(), arguments: z.unknown() });

const resultMessage = z.object({
  role: z.literal("toolResult"),
  toolCallId: z.string(),
  content: z.array(z.unknown()),
  details: z.catch(z.object({ tof: z.optional(z.unknown()) }), {}),
  isError: z.boolean(),
  timestamp: z.number(),
});

export function callsIn(message: unknown): z.infer<typeof callBlock>[] {
  const blocks = assistantMessage.safeParse(message).data?.content ?? [];
  return blocks.flatMap((block) => callBlock.safeParse(block).data ?? []);
}

export function resultsIn(messages: object[]): Outgoing[] {
  const calls = new Map<string, ToolCall>();
  return messages.flatMap((message, at): Outgoing[] => {
    for (const call of callsIn(message)) calls.set(call.id, readCall(call.name, call.arguments));
    const result = resultMessage.safeParse(message).data;
    const call = result && calls.get(result.toolCallId);
    const text = textOfBlock(result?.content[0]);
    if (!result || !call || text === undefined) return [];
    const send = (shortForm: string): void => {
      messages[at] = { ...message, content: withFirstText(result.content, shortForm) };
    };
    const { toolCallId: id, isError: failed, timestamp: time, details } = result;
    return [{ ...call, id, text, failed, time, stored: details.tof, send }];
  });
}
