import { ARGS, type Decoded, decodeTool, type ToolTable, toolOf, toolWith } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { decodeShell, type PiUse } from "./shell.ts";

export const MAX_SHOWN_BYTES = 51_200;

const TOOLS: ToolTable<PiUse> = {
  bash: decodeShell,
  read: toolWith(z.extend(ARGS.range, { path: z.string() }), (input) => ({ tool: "read", input, numbered: false })),
  grep: toolOf("search", ARGS.pattern),
  find: toolOf("list", ARGS.pattern),
  ls: toolOf("list", ARGS.folder),
  write: toolOf("write"),
  edit: toolOf("edit"),
};

/** pi names an MCP tool `mcp__SERVER__TOOL`. */
export const decodeResult = (use: PiUse): Decoded => decodeTool(TOOLS, use, use.name.startsWith("mcp__"));
