import { type Delivered, knownBeside } from "@tof/opencode-api/hook";
import * as z from "zod/mini";

/** The `execute.after` event, with what the plugin knows beside it. */
const payloadSchema = z.extend(knownBeside, {
  mcpServers: z.optional(z.array(z.string())),
  event: z.object({
    tool: z.string(),
    status: z.literal("completed"),
    sessionID: z.string(),
    input: z.unknown(),
    result: z.looseObject({ content: z.array(z.unknown()), metadata: z.optional(z.unknown()) }),
  }),
});

const NOT_IN_A_TOOL_NAME = /[^\w-]/g;

export function readV2Result(payload: unknown): Delivered | undefined {
  const parsed = payloadSchema.safeParse(payload).data;
  if (!parsed) return undefined;
  const { event, mcpServers = [], ...known } = parsed;
  const { tool: name, sessionID: session, input: args, result } = event;
  const { content, metadata } = result;
  const isOfServer = (server: string): boolean => name.startsWith(`${server.replace(NOT_IN_A_TOOL_NAME, "_")}_`);
  const isMcp = mcpServers.some(isOfServer);
  return { ...known, session, name, isMcp, args, content, metadata, native: result };
}
