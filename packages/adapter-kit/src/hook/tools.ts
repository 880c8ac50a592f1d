/** How an adapter says which kind each of its runtime's tools is. Its hook and its transcript reader share that. */
import type { Exchange, ToolResult } from "@tof/pipeline";
import * as z from "zod/mini";

/** What the agent asked, in tof's terms. */
export type ToolCall = Pick<Exchange, "tool" | "command" | "input" | "numbered">;

/** Translates one tool's arguments. Those of an unknown shape give `undefined`. */
export type CallDecoder = (args: unknown) => ToolCall | undefined;

/** Decoders by the name that the runtime gives the tool. */
export type CallDecoders = Record<string, CallDecoder>;

export const callDecoder =
  <Args>(schema: z.ZodMiniType<Args>, translate: (args: Args) => ToolCall): CallDecoder =>
  (args) => {
    const parsed = schema.safeParse(args);
    return parsed.success ? translate(parsed.data) : undefined;
  };

/** Models send `null` for an argument that they mean to leave out. */
export const optionalArgument = <Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> =>
  z.optional(
    z.pipe(
      z.nullable(schema),
      z.transform((value) => value ?? undefined),
    ),
  );

/** tof's MCP server, under each runtime's way to join a server's name to a tool's, and the recovery tool. */
const OWN_TOOL = /^(?:mcp__)?tof[-_.]|recover_output$/;

/** What tof's own tools answer has been filtered already, or is an original that the agent asked for. */
export const isOwnTool = (name: string): boolean => OWN_TOOL.test(name);

/** A tool that has no decoder is an MCP tool if the runtime says so, and otherwise unknown. */
export function decodeCall(decoders: CallDecoders, name: string, args: unknown, isMcp: boolean): ToolCall {
  if (Object.hasOwn(decoders, name)) return decoders[name]?.(args) ?? { tool: "other" };
  return { tool: isMcp && !isOwnTool(name) ? "mcp" : "other" };
}

/** The result of a tool other than the shell. */
export const toolResult = ({ tool, input, numbered }: ToolCall, text: string, failed = false): ToolResult => ({
  tool,
  input,
  numbered,
  failed,
  command: "",
  stdout: text,
  exitCode: null,
});

const textBlock = z.object({ type: z.literal("text"), text: z.string() });

/** `undefined` for an image, or any other block of a result's content that is not text. */
export const textOfBlock = (block: unknown): string | undefined => textBlock.safeParse(block).data?.text;

/** A copy of a result's content, with another text in its first block. */
export const withFirstText = ([first, ...rest]: readonly unknown[], text: string): unknown[] => [
  { ...(first as object), text },
  ...rest,
];
