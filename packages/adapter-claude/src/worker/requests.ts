import * as z from "zod/mini";
import { PROTOCOL_VERSION, type Request } from "../protocol.ts";

const request: z.ZodMiniType<Request> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("hello") }),
  z.object({
    kind: z.literal("result"),
    session: z.string(),
    cwd: z.string(),
    call: z.object({
      name: z.string(),
      args: z.optional(z.unknown()),
      isError: z.boolean(),
      record: z.optional(z.unknown()),
    }),
    texts: z.array(z.string()),
    filtersFailures: z.boolean(),
    isOptedIn: z.boolean(),
  }),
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
