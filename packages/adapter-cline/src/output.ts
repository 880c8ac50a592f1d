/** A tool's output as a list of blocks, and back. It is a list of entries, or an MCP server's answer. */
import { textOfBlock } from "@tof/adapter-kit/hook";
import { entrySchema } from "./tools/entry.ts";
import { mcpAnswer } from "./tools/mcp.ts";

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
