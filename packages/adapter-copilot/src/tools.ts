import {
  ARGS,
  type Decoded,
  decodeTool,
  optionalArgument,
  type ToolTable,
  toolOf,
  toolWith,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { type CopilotUse, decodeShell } from "./shell.ts";

export const MAX_SHOWN_BYTES = 20_480;

/** The range is its first and last line, and -1 stands for the file's end. */
const view = toolWith(
  z.object({ path: z.string(), view_range: optionalArgument(z.tuple([z.number(), z.number()])) }),
  ({ path, view_range: [first, last] = [1, -1] }) => ({
    tool: "read",
    numbered: false,
    input: { path, offset: first, limit: last < 0 ? undefined : last - first + 1 },
  }),
);

const grep = toolWith(
  z.object({ pattern: z.string(), output_mode: optionalArgument(z.string()) }),
  ({ pattern, output_mode: mode = "files_with_matches" }) => ({
    tool: mode === "files_with_matches" ? "list" : "search",
    input: { pattern },
  }),
);

const TOOLS: ToolTable<CopilotUse> = {
  bash: decodeShell,
  view,
  grep,
  // Some models are offered `grep` under this name.
  rg: grep,
  glob: toolOf("list", ARGS.pattern),
  web_fetch: toolOf("web", ARGS.url),
  web_search: toolOf("web"),
  create: toolOf("write"),
  edit: toolOf("edit"),
  apply_patch: toolOf("edit"),
  task: toolOf("agent"),
  read_agent: toolOf("agent"),
};

/** Copilot names an MCP tool `SERVER-TOOL`. No tool of its own has a hyphen. */
export const decodeResult = (use: CopilotUse): Decoded => decodeTool(TOOLS, use, use.name.includes("-"));
