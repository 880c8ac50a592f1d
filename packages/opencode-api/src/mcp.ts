import { type Decoded, decodeScript, type ToolUse } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

/** An MCP tool is named `SERVER_TOOL`. A transcript has no list of the servers, so there the name has to do. */
export const isNamedLikeMcp = (name: string): boolean => name.includes("_");

/** Version 2 calls MCP tools from scripts, which this tool runs. */
export const SCRIPT_TOOL = "execute";

const scriptMetadata = z.object({ toolCalls: z.array(z.object({ tool: z.string(), input: z.optional(z.unknown()) })) });

export function decodeScriptResult(use: ToolUse & { metadata: unknown }): Decoded {
  const { toolCalls = [] } = scriptMetadata.safeParse(use.metadata).data ?? {};
  const calls = toolCalls.map(({ tool, input }) => ({ name: tool, args: input }));
  return decodeScript(use, calls, () => true);
}
