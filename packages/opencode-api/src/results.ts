import { isOwnTool, type PluginHook, type ResultEvent, textOfBlock } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { MAX_SHOWN_BYTES, readCall, readResult } from "./tools/index.ts";
import { folderOf } from "./tools/shell.ts";

/** A tool's result, whichever version delivered it. */
export interface ToolUse {
  directory: string;
  session: string;
  isAlone: boolean | undefined;
  /** Left out where no reference can be stored beside the result. */
  id: string | undefined;
  name: string;
  isMcp: boolean;
  args: unknown;
  content: readonly unknown[];
  metadata: unknown;
  native: unknown;
}

export function eventOf(use: ToolUse, block: number): ResultEvent | undefined {
  const { directory, session, id, name, args, metadata, isAlone = false } = use;
  const text = textOfBlock(use.content[block]);
  if (text === undefined || isOwnTool(name)) return undefined;
  const call = readCall(name, args, text, use.isMcp);
  const isShell = call.tool === "shell";
  // The further blocks are the runtime's own notes, the exit code among them.
  if (isShell && block > 0) return undefined;
  const read = readResult(call, { text, metadata, isAlone });
  if (!read) return undefined;
  const place = isShell
    ? { cwd: folderOf(directory, args), native: use.native }
    : { cwd: directory, native: undefined };
  return { kind: "result", session, id, ...place, ...read };
}

/** The second argument of `tool.execute.after`: a text, or an MCP server's own answer. */
export interface Output {
  output?: unknown;
  content?: unknown;
  metadata?: unknown;
}

export const isMcpAnswer = (output: Output): output is { content: unknown[] } =>
  output.output === undefined && Array.isArray(output.content);

export const contentOf = (output: Output): unknown[] =>
  isMcpAnswer(output) ? output.content : [{ type: "text", text: output.output }];

/** The two arguments of `tool.execute.after`, with what the plugin knows beside them. */
const payloadSchema = z.object({
  directory: z.string(),
  isAlone: z.optional(z.boolean()),
  input: z.object({ tool: z.string(), sessionID: z.string(), callID: z.string(), args: z.optional(z.unknown()) }),
  output: z.looseObject({ metadata: z.optional(z.unknown()) }),
});

export function decodeFirst(payload: unknown, block = 0): ResultEvent | undefined {
  const parsed = payloadSchema.safeParse(payload).data;
  if (!parsed) return undefined;
  const { directory, isAlone, input, output } = parsed;
  const isMcp = isMcpAnswer(output);
  const call = { id: isMcp ? undefined : input.callID, name: input.tool, args: input.args, isMcp };
  const result = { content: contentOf(output), metadata: output.metadata, native: output };
  return eventOf({ directory, isAlone, session: input.sessionID, ...call, ...result }, block);
}

export const hookOf = (runtime: string, decode: PluginHook["decode"]): PluginHook => ({
  runtime,
  maxShownBytes: MAX_SHOWN_BYTES,
  decode,
  encode: (_, text) => ({ text }),
});
