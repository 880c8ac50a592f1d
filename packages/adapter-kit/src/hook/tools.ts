/** What an adapter's table of tools is made of. Its hook and its transcript reader share that table. */
import { type Call, inputOfMcp, type ToolInput, type ToolKind, type ToolResult } from "@tof/pipeline";
import * as z from "zod/mini";

/** A tool call and its answer, as a runtime has them. */
export interface ToolUse {
  name: string;
  /** They are the model's, and may have any type. */
  args?: unknown;
  /** What the model would read. */
  text: string;
  isError?: boolean | undefined;
}

/** The part of a call that follows from the tool's use. `head`, the result's `stdout` and `tail` add up to its text. */
export type Decoded = Pick<Call, "result" | "cut" | "head" | "tail">;

/** One row of a table. What it cannot read gives `undefined`, and passes through. */
export type ToolDecoder<Use extends ToolUse = ToolUse> = (use: Use) => Decoded | undefined;

/** Decoders by the name that the runtime gives the tool. */
export type ToolTable<Use extends ToolUse = ToolUse> = Record<string, ToolDecoder<Use>>;

/** Models send `null` for an argument that they mean to leave out. */
export const optionalArgument = <Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> =>
  z.optional(
    z.pipe(
      z.nullable(schema),
      z.transform((value) => value ?? undefined),
    ),
  );

/** The arguments that most runtimes give these tools. */
export const ARGS = {
  command: z.object({ command: z.string() }),
  folder: z.object({ path: optionalArgument(z.string()) }),
  pattern: z.object({ pattern: z.string(), path: optionalArgument(z.string()) }),
  range: z.object({ offset: optionalArgument(z.number()), limit: optionalArgument(z.number()) }),
  url: z.object({ url: z.string() }),
  query: z.object({ query: z.string() }),
};

type Described = Pick<ToolResult, "input" | "numbered"> & { tool: ToolKind };

const resultOf = ({ name, text, isError = false }: ToolUse, described: Described): Decoded => ({
  result: { name, failed: isError, command: "", stdout: text, exitCode: null, ...described },
});

/** A row for a tool other than the shell, whose kind or input has to be worked out from its arguments. */
export const toolWith =
  <Args>(schema: z.ZodMiniType<Args>, describe: (args: Args) => Described): ToolDecoder =>
  (use) => {
    const parsed = schema.safeParse(use.args);
    return parsed.success ? resultOf(use, describe(parsed.data)) : undefined;
  };

/** A row for a tool whose arguments have tof's own names, or do not matter. */
export const toolOf = (tool: ToolKind, schema?: z.ZodMiniType<ToolInput>): ToolDecoder =>
  schema ? toolWith(schema, (input) => ({ tool, input })) : (use) => resultOf(use, { tool });

/** tof's MCP server, under each runtime's way to join a server's name to a tool's, and the recovery tool. */
const OWN_TOOL = /^(?:mcp__)?tof[-_.]|recover_output$/;

/** What tof's own tools answer has been filtered already, or is an original that the agent asked for. */
export const isOwnTool = (name: string): boolean => OWN_TOOL.test(name);

/** A tool that has no row is an MCP tool if the runtime says so, and otherwise unknown. */
export function decodeTool<Use extends ToolUse>(table: ToolTable<Use>, use: Use, isMcp: boolean): Decoded {
  const { name, args } = use;
  if (Object.hasOwn(table, name)) return table[name]?.(use) ?? resultOf(use, { tool: "other" });
  return resultOf(use, isMcp && !isOwnTool(name) ? { tool: "mcp", input: inputOfMcp(args) } : { tool: "other" });
}

/**
 * What a script returns counts as an MCP answer if it called MCP tools and no others. It then goes by their names and
 * arguments, which may show that it is a file.
 */
export function decodeScript(
  use: ToolUse,
  calls: Pick<ToolUse, "name" | "args">[],
  isMcp: (name: string) => boolean,
): Decoded {
  const names = [...new Set(calls.map(({ name }) => name))];
  if (names.length === 0 || !names.every((name) => isMcp(name) && !isOwnTool(name)))
    return resultOf(use, { tool: "other" });
  const input = inputOfMcp(Object.assign({}, ...calls.map(({ args }) => args)));
  return resultOf({ ...use, name: names.join(" ") }, { tool: "mcp", input });
}

const textBlock = z.object({ type: z.literal("text"), text: z.string() });

/** `undefined` for an image, or any other block of a result's content that is not text. */
export const textOfBlock = (block: unknown): string | undefined => textBlock.safeParse(block).data?.text;
