import * as z from "zod/mini";

/** Cline's own tools take a list of requests, and answer with an entry for each. */
export const entrySchema = z.object({
  query: z.string(),
  result: z.string(),
  success: z.boolean(),
  error: z.optional(z.string()),
});

export type Entry = z.infer<typeof entrySchema>;
