import { type Decoded, decodeTool, type ToolTable, type ToolUse, toolWith } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const SHELL_TOOL = "run_commands";
export const WEB_TOOL = "fetch_web_content";

const EXIT_LINE = /^\[Command exited with code (\d{1,10})\]\n/;

/** A failure without an exit line is a timeout, an abort or a shell that did not start. */
function decodeShell({ args: command, text, isError }: ToolUse): Decoded | undefined {
  if (typeof command !== "string") return undefined;
  // A command that succeeded may only have printed such words.
  const [head = "", code] = (isError && EXIT_LINE.exec(text)) || [];
  const failure = code === undefined ? null : Number(code);
  const exitCode = isError ? failure : 0;
  return { head, result: { command, stdout: text.slice(head.length), exitCode, interrupted: exitCode === null } };
}

/**
 * Each tool takes a list of requests, so a use's `args` is one of them: a command or an address.
 * Reads and searches come in layouts that tof does not know, so they have no row, and pass.
 */
const TOOLS: ToolTable = {
  [SHELL_TOOL]: decodeShell,
  [WEB_TOOL]: toolWith(z.string(), (url) => ({ tool: "web", input: { url } })),
};

/** Cline names an MCP tool `SERVER__TOOL`. */
export const decodeResult = (use: ToolUse): Decoded => decodeTool(TOOLS, use, use.name.includes("__"));
