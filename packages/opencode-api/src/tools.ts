/** The tools of both versions, which differ only in a few names. */
import {
  ARGS,
  cutAfterHook,
  type Decoded,
  decodeTool,
  type ToolDecoder,
  type ToolTable,
  toolOf,
  toolWith,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { decodeScriptResult, SCRIPT_TOOL } from "./mcp.ts";
import { decodeShell, type OpenCodeUse } from "./shell.ts";

/** As version 1 and version 2 begin the listing of a folder. */
const FOLDER_LISTING = /^(?:<path>.*<\/path>\n<type>directory<\/type>\n|Read directory )/;

/** The file is `filePath` in version 1, and `path` in version 2. */
const readArgs = z.union([z.extend(ARGS.range, { path: z.string() }), z.extend(ARGS.range, { filePath: z.string() })]);

/** `read` takes a folder too, and only its answer tells. */
const read: ToolDecoder = (use) =>
  toolWith(readArgs, (args) => ({
    tool: FOLDER_LISTING.test(use.text) ? "list" : "read",
    input: { path: "path" in args ? args.path : args.filePath, offset: args.offset, limit: args.limit },
  }))(use);

const TOOLS: ToolTable<OpenCodeUse> = {
  bash: decodeShell,
  shell: decodeShell,
  [SCRIPT_TOOL]: decodeScriptResult,
  read,
  grep: toolOf("search", ARGS.pattern),
  glob: toolOf("list", ARGS.pattern),
  list: toolOf("list", ARGS.folder),
  webfetch: toolOf("web", ARGS.url),
  websearch: toolWith(ARGS.query, ({ query }) => ({ tool: "web", input: { pattern: query } })),
  write: toolOf("write"),
  edit: toolOf("edit"),
  apply_patch: toolOf("edit"),
  patch: toolOf("edit"),
  task: toolOf("agent"),
  subagent: toolOf("agent"),
};

/** The start of a text, as far as the runtime shows it. */
function headOf(text: string, { bytes, lines }: Limits): string {
  const head = text.split("\n", lines).join("\n");
  return Buffer.byteLength(head) > bytes ? Buffer.from(head).toString("utf8", 0, bytes) : head;
}

export function decodeResult(use: OpenCodeUse, isMcp: boolean, limits = DEFAULT_LIMITS): Decoded {
  const decoded = decodeTool(TOOLS, use, isMcp);
  const { text, metadata } = use;
  // The runtime sets `truncated` once it has applied its limits. MCP answers, for one, reach a plugin before that.
  const isFinal = typeof metadata === "object" && metadata !== null && "truncated" in metadata;
  return isFinal ? decoded : { ...decoded, cut: cutAfterHook(text, headOf(text, limits)) };
}
