import { type ResultEvent, toolResult } from "@tof/adapter-kit/hook";
import type { Entry } from "./entry.ts";
import { isMcpTool } from "./mcp.ts";
import { SHELL_TOOL, shellResult } from "./shell.ts";
import { WEB_TOOL, webCall } from "./web.ts";

type Result = ResultEvent["result"];

/** Reads and searches come in layouts that tof does not know, so they are counted as unknown, and pass. */
export function readEntry(toolName: string, entry: Entry): Result {
  if (toolName === SHELL_TOOL) return shellResult(entry);
  return toolResult(toolName === WEB_TOOL ? webCall(entry) : { tool: "other" }, entry.result, !entry.success);
}

export const readBlock = (toolName: string, text: string, failed: boolean): Result =>
  toolResult({ tool: isMcpTool(toolName) ? "mcp" : "other" }, text, failed);
