import * as z from "zod/mini";
import { PROTOCOL_VERSION, type Request } from "../protocol.ts";

const place = {
  session: z.string(),
  cwd: z.string(),
  transcript: z.string(),
  hasShell: z.boolean(),
  hasRecoverTool: z.boolean(),
  isOptedIn: z.boolean(),
};
const toolCall = { name: z.string(), args: z.optional(z.unknown()), isError: z.boolean() };

const request: z.ZodMiniType<Request> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("hello") }),
  z.object({
    kind: z.literal("result"),
    ...place,
    call: z.object({ ...toolCall, record: z.optional(z.unknown()) }),
    texts: z.array(z.string()),
    filtersFailures: z.boolean(),
  }),
  z.object({ kind: z.literal("may-retire"), ...place }),
  z.object({
    kind: z.literal("retire"),
    ...place,
    results: z.array(z.object({ ...toolCall, text: z.string(), isAnswered: z.boolean(), mustStay: z.boolean() })),
    contextTokens: z.number(),
    thresholdTokens: z.number(),
    leastShareFreed: z.optional(z.number()),
    isTrial: z.boolean(),
  }),
  z.object({ kind: z.literal("resumed"), session: z.string(), handles: z.array(z.string()) }),
  z.object({ kind: z.literal("recover"), cwd: z.string(), input: z.optional(z.unknown()) }),
  z.object({ kind: z.literal("end"), session: z.string(), cwd: z.string() }),
]);

const versioned = z.object({ version: z.literal(PROTOCOL_VERSION) });

export function parseRequest(value: unknown): Request {
  if (!versioned.safeParse(value).success) throw new Error("the module is from another version of tof");
  const parsed = request.safeParse(value).data;
  if (!parsed) throw new Error("the request has an unknown shape");
  return parsed;
}
