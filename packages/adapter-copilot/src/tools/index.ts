import { decodeCall, type ResultEvent, type ToolCall, toolResult } from "@tof/adapter-kit/hook";
import { changeTools } from "./changes.ts";
import { listTools } from "./list.ts";
import { isMcpTool } from "./mcp.ts";
import { readTools } from "./read.ts";
import { searchTools } from "./search.ts";
import { shellResult, shellTools } from "./shell.ts";
import { webTools } from "./web.ts";

export const MAX_SHOWN_BYTES = 20_480;

const subagent = (): ToolCall => ({ tool: "agent" });

const TOOLS = {
  ...shellTools,
  ...readTools,
  ...searchTools,
  ...listTools,
  ...webTools,
  ...changeTools,
  task: subagent,
  read_agent: subagent,
};

export const readCall = (name: string, args: unknown): ToolCall => decodeCall(TOOLS, name, args, isMcpTool(name));

export function readResult(
  call: ToolCall,
  text: string,
  isAlone: () => boolean,
): Pick<ResultEvent, "result" | "cut"> | undefined {
  return call.command === undefined ? { result: toolResult(call, text) } : shellResult(call.command, text, isAlone);
}
