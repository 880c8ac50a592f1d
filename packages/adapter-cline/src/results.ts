import {
  cutAfterHook,
  isOwnTool,
  type PluginHook,
  recoverCommandOf,
  recoveryTerms,
  SURROUNDINGS,
  type ToolUse,
  textOfBlock,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { commandOf } from "./command.ts";
import { MAX_SHOWN, withoutMiddle } from "./cut.ts";
import { entrySchema, mcpAnswer } from "./output.ts";
import { decodeResult, SHELL_TOOL } from "./tools.ts";

/** From the argument of `afterTool`, with what the plugin knows beside it. */
const afterTool = z.object({
  cwd: z.string(),
  session: z.string(),
  ...SURROUNDINGS,
  toolCall: z.object({ toolName: z.string(), input: z.optional(z.unknown()) }),
  result: z.object({ output: z.union([z.array(z.unknown()), mcpAnswer]) }),
});

/** One entry of the output, or one block of an MCP answer. */
function useAt(
  { toolCall, result: { output } }: z.infer<typeof afterTool>,
  at: number,
): (ToolUse & { entry?: object }) | undefined {
  const { toolName: name, input } = toolCall;
  if (!Array.isArray(output)) {
    const text = textOfBlock(output.content[at]);
    return text === undefined ? undefined : { name, args: input, text, isError: output.isError };
  }
  const entry = entrySchema.safeParse(output[at]).data;
  if (!entry) return undefined;
  const args = name === SHELL_TOOL ? commandOf(entry.query, input, at) : entry.query;
  return { name, args, text: entry.result, isError: !entry.success, entry };
}

export const clineHook: PluginHook = {
  decode(payload, host, block = 0) {
    const parsed = afterTool.safeParse(payload).data;
    const use = parsed && useAt(parsed, block);
    if (!use || isOwnTool(use.name)) return undefined;
    const decoded = decodeResult(use);
    const { stdout, tool } = decoded.result;
    return {
      ...decoded,
      ...recoveryTerms(parsed),
      runtime: "cline",
      session: parsed.session,
      cwd: parsed.cwd,
      // The entry of any other tool holds nothing worth storing beside the text.
      native: use.name === SHELL_TOOL ? use.entry : undefined,
      // File reads have a higher limit.
      cut: tool === "other" ? undefined : cutAfterHook(stdout, withoutMiddle(stdout)),
      maxShownBytes: MAX_SHOWN,
      // The plugin runs apart from the shell, and cannot add to its PATH.
      recoverCommand: recoverCommandOf(host),
    };
  },
};
