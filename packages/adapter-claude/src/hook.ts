import { type Hook, type HookEvent, is } from "@tof/adapter-kit/hook";
import { decodeFailure, encodeFailure } from "./failures.ts";
import { savedOutput } from "./saved-output.ts";

const session = { session_id: is.text, cwd: is.optional(is.text) };

const isResponse = is.fields({
  stdout: is.text,
  stderr: is.text,
  interrupted: is.flag,
  isImage: is.optional(is.oneOf(false)),
  persistedOutputPath: is.optional(is.text),
  persistedOutputSize: is.optional(is.number),
});

const isBashResult = is.fields({
  ...session,
  hook_event_name: is.oneOf("PostToolUse"),
  tool_name: is.oneOf("Bash"),
  tool_input: is.fields({ command: is.text }),
  tool_response: isResponse,
});

const isSessionEnd = is.fields({ ...session, hook_event_name: is.oneOf("SessionEnd") });

type Response = is.Shaped<typeof isResponse> & Record<string, unknown>;

function decodeSessionEnd(payload: unknown): HookEvent<never> | undefined {
  return isSessionEnd(payload) ? { kind: "session-end", session: payload.session_id, cwd: payload.cwd } : undefined;
}

function decodeSuccess(payload: unknown): HookEvent<Response> | undefined {
  if (!isBashResult(payload)) return undefined;
  const native: Response = payload.tool_response;
  const { stdout, stderr, persistedOutputPath, persistedOutputSize } = native;
  const interrupted = native.interrupted || native.backgroundTaskId != null || native.timedOutAfterMs != null;
  // The event has no exit code. It means 0, except where Claude Code has explained another one away.
  const exitCode = interrupted || native.returnCodeInterpretation != null ? null : 0;
  return {
    kind: "result",
    session: payload.session_id,
    cwd: payload.cwd,
    result: { command: payload.tool_input.command, stdout, stderr, exitCode, interrupted },
    native,
    cut: persistedOutputPath === undefined ? undefined : savedOutput(persistedOutputPath, persistedOutputSize, stdout),
  };
}

/** The other fields carry Claude Code's own notes. With the saved file's path, it would cut the replacement too. */
function encodeSuccess({ persistedOutputPath, persistedOutputSize, ...native }: Response, text: string): object {
  return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: { ...native, stdout: text } } };
}

export const claudeHook: Hook<Response | string> = {
  runtime: "claude",
  maxShownBytes: 30_000,
  decode: (payload) => decodeSuccess(payload) ?? decodeFailure(payload) ?? decodeSessionEnd(payload),
  encode: (native, text) => (typeof native === "string" ? encodeFailure(native, text) : encodeSuccess(native, text)),
  warn: (message) => ({ systemMessage: message }),
};
