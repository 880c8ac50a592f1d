import { ARGS, type Decoded, decodeTool, type ToolTable, toolOf, toolWith } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { type ClaudeUse, decodeShell } from "./shell.ts";

const TOOLS: ToolTable<ClaudeUse> = {
  Bash: decodeShell,
  Read: toolWith(z.extend(ARGS.range, { file_path: z.string() }), ({ file_path: path, offset, limit }) => ({
    tool: "read",
    input: { path, offset, limit },
  })),
  Grep: toolOf("search", ARGS.pattern),
  Glob: toolOf("list", ARGS.pattern),
  WebFetch: toolOf("web", ARGS.url),
  WebSearch: toolWith(ARGS.query, ({ query }) => ({ tool: "web", input: { pattern: query } })),
  Write: toolOf("write"),
  Edit: toolOf("edit"),
  MultiEdit: toolOf("edit"),
  Agent: toolOf("agent"),
  Task: toolOf("agent"),
};

export const decodeResult = (use: ClaudeUse): Decoded => decodeTool(TOOLS, use, use.name.startsWith("mcp__"));
