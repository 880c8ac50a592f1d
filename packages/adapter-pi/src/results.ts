import { isOwnTool, type PluginHook, textOfBlock } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { MAX_SHOWN_BYTES, readCall, readResult } from "./tools/index.ts";
import { exitLineOf } from "./tools/shell.ts";

/** The `tool_result` event, with what the extension knows beside it. */
const toolResult = z.object({
  cwd: z.string(),
  session: z.string(),
  isAlone: z.optional(z.boolean()),
  event: z.object({
    toolName: z.string(),
    toolCallId: z.string(),
    // Such a result goes to a script, and not to the model.
    parentToolCallId: z.optional(z.null()),
    input: z.unknown(),
    content: z.array(z.unknown()),
    isError: z.boolean(),
  }),
});

/** A shell's event. That of another tool holds nothing worth storing beside the text. */
type Native = z.infer<typeof toolResult>["event"] | undefined;

export const piHook: PluginHook<Native> = {
  runtime: "pi",
  maxShownBytes: MAX_SHOWN_BYTES,
  decode(payload, block = 0) {
    const parsed = toolResult.safeParse(payload).data;
    if (!parsed) return undefined;
    const { cwd, session, event, isAlone = false } = parsed;
    const text = textOfBlock(event.content[block]);
    if (text === undefined || isOwnTool(event.toolName)) return undefined;
    const call = readCall(event.toolName, event.input);
    const isShell = call.tool === "shell";
    // A further block is another extension's note.
    if (isShell && block > 0) return undefined;
    const native = isShell ? (payload as typeof parsed).event : undefined;
    const read = readResult(call, { text, isError: event.isError, isAlone });
    return { kind: "result", session, cwd, id: event.toolCallId, native, ...read };
  },
  encode(shell, text) {
    // With some providers, the exit line is the model's only sign of failure.
    const [exitLine = ""] = shell ? exitLineOf(textOfBlock(shell.content[0]) ?? "", shell.isError) : [];
    return { text: text + exitLine };
  },
};
