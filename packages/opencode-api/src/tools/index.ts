/** The tools of both versions, which differ only in a few names. */
import { cutAfterHook, decodeCall, type ResultEvent, type ToolCall, toolResult } from "@tof/adapter-kit/hook";
import { changeTools } from "./changes.ts";
import { isFolderListing, listTools } from "./list.ts";
import { readTools } from "./read.ts";
import { searchTools } from "./search.ts";
import { type Delivery, shellResult, shellTools } from "./shell.ts";
import { webTools } from "./web.ts";

export const MAX_SHOWN_BYTES = 50_000;
const MAX_SHOWN_LINES = 2000;

const subagent = (): ToolCall => ({ tool: "agent" });

const TOOLS = {
  ...shellTools,
  ...readTools,
  ...searchTools,
  ...listTools,
  ...webTools,
  ...changeTools,
  task: subagent,
  subagent,
};

/** @param text The call's result. */
export function readCall(name: string, args: unknown, text: string, isMcp = false): ToolCall {
  const call = decodeCall(TOOLS, name, args, isMcp);
  return call.tool === "read" && isFolderListing(text) ? { ...call, tool: "list" } : call;
}

/** The start of a text, as far as the runtime shows it. */
function headOf(text: string): string {
  const lines = text.split("\n", MAX_SHOWN_LINES).join("\n");
  return Buffer.byteLength(lines) > MAX_SHOWN_BYTES ? Buffer.from(lines).toString("utf8", 0, MAX_SHOWN_BYTES) : lines;
}

/** `undefined` for a command that is still running, or whose end is told in an unknown way. */
export function readResult(call: ToolCall, delivery: Delivery): Pick<ResultEvent, "result" | "cut"> | undefined {
  if (call.command !== undefined) return shellResult(call.command, delivery);
  const { text, metadata } = delivery;
  const result = toolResult(call, text);
  // The runtime sets `truncated` once it has applied its limits. MCP answers, for one, reach a plugin before that.
  const isFinal = typeof metadata === "object" && metadata !== null && "truncated" in metadata;
  return { result, cut: isFinal ? undefined : cutAfterHook(text, headOf(text)) };
}
