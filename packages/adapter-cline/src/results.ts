import {
  cutAfterHook,
  isOwnTool,
  type PluginHook,
  type ResultEvent,
  recoverCommandOf,
  textOfBlock,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { MAX_SHOWN, withoutMiddle } from "./cut.ts";
import { type Entry, entrySchema } from "./tools/entry.ts";
import { readBlock, readEntry } from "./tools/index.ts";
import { mcpAnswer } from "./tools/mcp.ts";
import { exitLineOf } from "./tools/shell.ts";

/** From the argument of `afterTool`, with what the plugin knows beside it. */
const afterTool = z.object({
  cwd: z.string(),
  session: z.string(),
  toolCall: z.object({ toolName: z.string() }),
  result: z.object({ output: z.union([z.array(z.unknown()), mcpAnswer]) }),
});

/** A command's entry. That of another tool holds nothing worth storing beside the text. */
type Native = Entry | undefined;

function readPart(
  { toolCall: { toolName }, result: { output } }: z.infer<typeof afterTool>,
  at: number,
): Pick<ResultEvent<Native>, "result" | "native"> | undefined {
  if (!Array.isArray(output)) {
    const text = textOfBlock(output.content[at]);
    return text === undefined
      ? undefined
      : { result: readBlock(toolName, text, output.isError === true), native: undefined };
  }
  const entry = entrySchema.safeParse(output[at]).data;
  const result = entry && readEntry(toolName, entry);
  return result && { result, native: result.tool ? undefined : entry };
}

export const clineHook: PluginHook<Native> = {
  runtime: "cline",
  maxShownBytes: MAX_SHOWN,
  // The plugin runs apart from the shell, and cannot add to its PATH.
  recoverCommand: recoverCommandOf,
  decode(payload, block = 0) {
    const parsed = afterTool.safeParse(payload).data;
    if (!parsed || isOwnTool(parsed.toolCall.toolName)) return undefined;
    const part = readPart(parsed, block);
    if (!part) return undefined;
    const { stdout, tool } = part.result;
    // File reads have a higher limit.
    const cut = tool === "other" ? undefined : cutAfterHook(stdout, withoutMiddle(stdout));
    return { kind: "result", session: parsed.session, cwd: parsed.cwd, cut, ...part };
  },
  encode(command, text) {
    const [exitLine = ""] = command ? exitLineOf(command) : [];
    return { text: exitLine + text };
  },
};
