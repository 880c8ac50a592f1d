import {
  isOwnTool,
  type PluginHook,
  RECOVER_COMMAND,
  recoveryTerms,
  SURROUNDINGS,
  textOfBlock,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { decodeResult, MAX_SHOWN_BYTES, SCRIPT_TOOL } from "./tools.ts";

/** The `tool_result` event, with what the extension knows beside it. */
const toolResult = z.object({
  cwd: z.string(),
  session: z.string(),
  ...SURROUNDINGS,
  event: z.object({
    toolName: z.string(),
    // Such a result goes to a script, and not to the model.
    parentToolCallId: z.optional(z.null()),
    input: z.unknown(),
    content: z.array(z.unknown()),
    details: z.optional(z.unknown()),
    isError: z.boolean(),
  }),
});

export const piHook: PluginHook = {
  decode(payload, _host, block = 0) {
    const parsed = toolResult.safeParse(payload).data;
    if (!parsed) return undefined;
    const { cwd, session, event, isAlone = false } = parsed;
    const { toolName: name, input: args, details, isError } = event;
    const text = textOfBlock(event.content[block]);
    if (text === undefined || isOwnTool(name)) return undefined;
    // A script's first block is pi's own heading.
    if (name === SCRIPT_TOOL && block === 0) return undefined;
    const decoded = decodeResult({ name, args, text, details, isError, isAlone });
    const isShell = decoded.result.tool === undefined;
    // A further block is another extension's note.
    if (isShell && block > 0) return undefined;
    // The event of any other tool holds nothing worth storing beside the text.
    const native = isShell ? (payload as typeof parsed).event : undefined;
    return {
      ...decoded,
      ...recoveryTerms(parsed),
      runtime: "pi",
      session,
      cwd,
      native,
      maxShownBytes: MAX_SHOWN_BYTES,
      recoverCommand: RECOVER_COMMAND,
    };
  },
};
