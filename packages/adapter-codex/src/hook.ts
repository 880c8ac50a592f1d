import { type Hook, is } from "@tof/adapter-kit/hook";

const isBashResult = is.fields({
  session_id: is.text,
  cwd: is.text,
  hook_event_name: is.oneOf("PostToolUse"),
  tool_name: is.oneOf("Bash"),
  tool_input: is.fields({ command: is.text }),
  tool_response: is.text,
});

/** It has no `encode`: each way to change a result erases the exit code or fakes a failure. */
export const codexHook: Hook = {
  runtime: "codex",
  decode(payload) {
    if (!isBashResult(payload)) return undefined;
    const { session_id: session, cwd, tool_input, tool_response: stdout } = payload;
    // The same event serves success and failure, and holds no exit code.
    return {
      kind: "result",
      session,
      cwd,
      result: { command: tool_input.command, stdout, exitCode: null },
      native: stdout,
    };
  },
};
