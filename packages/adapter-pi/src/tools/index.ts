import { decodeCall, type ResultEvent, type ToolCall, toolResult } from "@tof/adapter-kit/hook";
import { changeTools } from "./changes.ts";
import { listTools } from "./list.ts";
import { isMcpTool } from "./mcp.ts";
import { readTools } from "./read.ts";
import { searchTools } from "./search.ts";
import { type Delivery, shellResult, shellTools } from "./shell.ts";

export const MAX_SHOWN_BYTES = 51_200;

const TOOLS = { ...shellTools, ...readTools, ...searchTools, ...listTools, ...changeTools };

export const readCall = (name: string, args: unknown): ToolCall => decodeCall(TOOLS, name, args, isMcpTool(name));

export function readResult(call: ToolCall, delivery: Delivery): Pick<ResultEvent, "result" | "cut"> {
  if (call.command !== undefined) return shellResult(call.command, delivery);
  return { result: toolResult(call, delivery.text, delivery.isError) };
}
