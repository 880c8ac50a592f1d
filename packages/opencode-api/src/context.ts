/** Reads the messages of a request, as `experimental.chat.messages.transform` gets them. */
import type { Outgoing } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { readCall } from "./tools/index.ts";

export interface Message {
  info: { sessionID: string; error?: unknown };
  parts: { state?: object }[];
}

const deliveredPart = z.object({
  type: z.literal("tool"),
  tool: z.string(),
  callID: z.string(),
  state: z.object({
    status: z.literal("completed"),
    input: z.unknown(),
    output: z.string(),
    metadata: z.catch(z.object({ tof: z.optional(z.unknown()) }), {}),
    // A pruned part keeps its output, and the model gets a placeholder.
    time: z.object({ end: z.number(), compacted: z.optional(z.undefined()) }),
  }),
});

/** Changes copies, since the runtime may keep its own objects. */
function sendInstead(messages: Message[], messageAt: number, partAt: number, output: string): void {
  const message = messages[messageAt];
  const part = message?.parts[partAt];
  if (!message || !part) return;
  messages[messageAt] = {
    ...message,
    parts: message.parts.with(partAt, { ...part, state: { ...part.state, output } }),
  };
}

export function resultsIn(messages: Message[]): Outgoing[] {
  return messages.flatMap(({ info, parts }, messageAt) => {
    // A reply that ended in an error is as a rule left out of the request.
    if (info.error) return [];
    return parts.flatMap((part, partAt): Outgoing[] => {
      const delivered = deliveredPart.safeParse(part).data;
      if (!delivered) return [];
      const { input, output: text, metadata, time } = delivered.state;
      const send = (shortForm: string): void => sendInstead(messages, messageAt, partAt, shortForm);
      const call = readCall(delivered.tool, input, text);
      return [{ ...call, id: delivered.callID, text, time: time.end, stored: metadata.tof, send }];
    });
  });
}
