/** A tool's output as a list of blocks, and back. It is a list of entries, or an MCP server's answer. */
import { textOfBlock } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

/** Cline's own tools take a list of requests, and answer with an entry for each. */
export const entrySchema = z.object({
  query: z.string(),
  result: z.string(),
  success: z.boolean(),
  error: z.optional(z.string()),
});

/** The server's own answer. */
export const mcpAnswer = z.looseObject({ content: z.array(z.unknown()), isError: z.optional(z.boolean()) });

export function blocksOf(output: unknown): unknown[] {
  if (!Array.isArray(output)) return mcpAnswer.safeParse(output).data?.content ?? [];
  return output.map((entry) => ({ type: "text", text: entrySchema.safeParse(entry).data?.result }));
}

export function withBlocks(output: unknown, blocks: unknown[]): unknown {
  if (!Array.isArray(output)) return { ...(output as object), content: blocks };
  return output.map((entry, at) => {
    const text = textOfBlock(blocks[at]);
    return text === undefined ? entry : { ...entry, result: text };
  });
}
