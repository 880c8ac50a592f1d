import { type Call, type Hook, RECOVER_COMMAND } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const shellResult = z.object({
  session_id: z.string(),
  cwd: z.string(),
  hook_event_name: z.literal("AfterTool"),
  tool_name: z.literal("run_shell_command"),
  tool_input: z.object({ command: z.string(), is_background: z.optional(z.literal(false)) }),
  tool_response: z.object({ llmContent: z.string() }),
});

/** A command that was cancelled has no such label. */
const OPENING = /^(?:<untrusted_context>\n)?Output: /;
const CLOSING =
  /(?:\nExit Code: (\d{1,3}))?(\nSignal: \w{1,20})?\nProcess Group PGID: \d{1,10}(?:\n<\/untrusted_context>)?$/;

/** Of a longer output, the model reads only so much of each end. */
const SHOWN = { head: 8000, tail: 32_000 };

function cutOf(whole: string): Call["cut"] {
  if (whole.length <= SHOWN.head + SHOWN.tail) return undefined;
  return { wouldRead: whole.slice(0, SHOWN.head) + whole.slice(-SHOWN.tail), readWhole: () => whole };
}

/** It has no `encode`: a denial reads as an error, and a tail call runs a tool that the model did not ask for. */
export const geminiHook: Hook = {
  decode(value) {
    const payload = shellResult.safeParse(value).data;
    if (!payload) return undefined;
    const text = payload.tool_response.llmContent;
    const [opening] = OPENING.exec(text) ?? [];
    const [closing, code, signal] = CLOSING.exec(text) ?? [];
    if (!opening || !closing) return undefined;
    const stdout = text.slice(opening.length, -closing.length);
    // The code is named only when it is not 0.
    const exitCode = signal ? null : Number(code ?? 0);
    return {
      runtime: "gemini",
      recoverCommand: RECOVER_COMMAND,
      onlyObserved: true,
      session: payload.session_id,
      cwd: payload.cwd,
      result: { command: payload.tool_input.command, stdout, exitCode, interrupted: !!signal },
      native: text,
      cut: cutOf(stdout),
    };
  },
};
