import { type Hook, RECOVER_COMMAND } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const bashResult = z.object({
  session_id: z.string(),
  cwd: z.string(),
  hook_event_name: z.literal("PostToolUse"),
  tool_name: z.literal("Bash"),
  tool_input: z.object({ command: z.string() }),
  tool_response: z.string(),
});

/** It has no `encode`: each way to change a result erases the exit code or fakes a failure. */
export const codexHook: Hook = {
  decode(value) {
    const payload = bashResult.safeParse(value).data;
    if (!payload) return undefined;
    const { session_id: session, cwd, tool_input, tool_response: stdout } = payload;
    // The same event serves success and failure, and holds no exit code.
    return {
      runtime: "codex",
      recoverCommand: RECOVER_COMMAND,
      onlyObserved: true,
      session,
      cwd,
      result: { command: tool_input.command, stdout, exitCode: null },
      native: stdout,
    };
  },
};
