import {
  ARGS,
  bestEffort,
  type Decoded,
  decodeScript,
  decodeTool,
  type ToolTable,
  toolOf,
  toolWith,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { decodeShell, type PiUse } from "./shell.ts";

export const MAX_SHOWN_BYTES = 51_200;

export const SHELL_TOOLS = ["bash", "powershell"];
export const SCRIPT_TOOL = "codemode";

/** pi names an MCP tool `mcp__SERVER__TOOL`. */
const isMcp = (name: string): boolean => name.startsWith("mcp__");

type Use = PiUse & { details?: unknown };

/** A call's arguments are the start of their JSON. With `fullOutputPath`, pi has cut the middle out of the answer. */
const scriptDetails = z.object({
  calls: z.array(z.object({ name: z.string(), args: z.string() })),
  fullOutputPath: z.optional(z.undefined()),
});

/** It is a block of its own, which a transcript's reader joins to the answer. */
const SCRIPT_HEADING = /^Script \w+\nWall time .*\nOutput:\n\n/;

function codemode(use: Use): Decoded {
  const { calls = [] } = scriptDetails.safeParse(use.details).data ?? {};
  const made = calls.map(({ name, args }) => ({ name, args: bestEffort(() => JSON.parse(args)) }));
  const [head = ""] = SCRIPT_HEADING.exec(use.text) ?? [];
  return { ...decodeScript({ ...use, text: use.text.slice(head.length) }, made, isMcp), head };
}

const TOOLS: ToolTable<Use> = {
  bash: decodeShell,
  powershell: decodeShell,
  codemode,
  read: toolWith(z.extend(ARGS.range, { path: z.string() }), (input) => ({ tool: "read", input, numbered: false })),
  grep: toolOf("search", ARGS.pattern),
  find: toolOf("list", ARGS.pattern),
  ls: toolOf("list", ARGS.folder),
  write: toolOf("write"),
  edit: toolOf("edit"),
};

export const decodeResult = (use: Use): Decoded => decodeTool(TOOLS, use, isMcp(use.name));
