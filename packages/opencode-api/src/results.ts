import {
  type Call,
  isOwnTool,
  type PluginHook,
  RECOVER_COMMAND,
  recoveryTerms,
  SURROUNDINGS,
  textOfBlock,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { DEFAULT_LIMITS, limitsSchema } from "./limits.ts";
import { folderOf } from "./shell.ts";
import { decodeResult } from "./tools.ts";

/** What the plugin knows beside a result, in either version. */
export const knownBeside = z.object({ directory: z.string(), limits: z.optional(limitsSchema), ...SURROUNDINGS });

/** A tool's result, whichever version delivered it. */
export interface Delivered extends z.infer<typeof knownBeside> {
  session: string;
  name: string;
  isMcp: boolean;
  args: unknown;
  content: readonly unknown[];
  metadata: unknown;
  native: unknown;
}

function callOf(runtime: string, delivered: Delivered, block: number): Call | undefined {
  const { directory, session, name, args, metadata, isAlone = false, limits = DEFAULT_LIMITS } = delivered;
  const text = textOfBlock(delivered.content[block]);
  if (text === undefined || isOwnTool(name)) return undefined;
  const decoded = decodeResult({ name, args, text, metadata, isAlone }, delivered.isMcp, limits);
  const isShell = decoded.result.tool === undefined;
  // The further blocks are the runtime's own notes, the exit code among them.
  if (isShell && block > 0) return undefined;
  const place = isShell ? { cwd: folderOf(directory, args), native: delivered.native } : { cwd: directory };
  // A command's output was cut before the plugins, and is not cut again.
  const maxShownLines = decoded.cut && !isShell ? limits.lines - 1 : undefined;
  const shown = { maxShownBytes: limits.bytes, maxShownLines };
  return {
    ...decoded,
    ...place,
    ...shown,
    ...recoveryTerms(delivered),
    runtime,
    session,
    recoverCommand: RECOVER_COMMAND,
  };
}

export interface NamedHook extends PluginHook {
  runtime: string;
}

export const hookOf = (runtime: string, read: (payload: unknown) => Delivered | undefined): NamedHook => ({
  runtime,
  decode(payload, _host, block = 0) {
    const delivered = read(payload);
    return delivered && callOf(runtime, delivered, block);
  },
});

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
const payloadSchema = z.extend(knownBeside, {
  input: z.object({ tool: z.string(), sessionID: z.string(), args: z.optional(z.unknown()) }),
  output: z.looseObject({ metadata: z.optional(z.unknown()) }),
});

export function readV1Result(payload: unknown): Delivered | undefined {
  const parsed = payloadSchema.safeParse(payload).data;
  if (!parsed) return undefined;
  const { input, output, ...known } = parsed;
  const call = { session: input.sessionID, name: input.tool, args: input.args, isMcp: isMcpAnswer(output) };
  return { ...known, ...call, content: contentOf(output), metadata: output.metadata, native: output };
}
