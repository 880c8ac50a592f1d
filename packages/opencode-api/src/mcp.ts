import { isOwnTool } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

/** An MCP tool is named `SERVER_TOOL`. A transcript has no list of the servers, so there the name has to do. */
export const isNamedLikeMcp = (name: string): boolean => name.includes("_");

/** Version 2 calls MCP tools from scripts, which this tool runs. */
export const SCRIPT_TOOL = "execute";

const scriptMetadata = z.object({ toolCalls: z.array(z.object({ tool: z.string() })) });

/** Whether a script called tools, and none of tof's. What it returns then counts as an MCP answer. */
export function isMcpScript(name: string, metadata: unknown): boolean {
  const calls = (name === SCRIPT_TOOL && scriptMetadata.safeParse(metadata).data?.toolCalls) || [];
  return calls.length > 0 && !calls.some(({ tool }) => isOwnTool(tool));
}
