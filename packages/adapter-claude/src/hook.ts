import type { Hook, HookEvent } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { decodeFailure, encodeFailure } from "./failures.ts";
import { savedOutput } from "./saved-output.ts";

const session = { session_id: z.string(), cwd: z.optional(z.string()) };

const response = z.looseObject({
  stdout: z.string(),
  stderr: z.string(),
  interrupted: z.boolean(),
  isImage: z.optional(z.literal(false)),
  persistedOutputPath: z.optional(z.string()),
  persistedOutputSize: z.optional(z.number()),
});

const bashResult = z.object({
  ...session,
  hook_event_name: z.literal("PostToolUse"),
  tool_name: z.literal("Bash"),
  tool_input: z.object({ command: z.string() }),
  tool_response: response,
});

const sessionEnd = z.object({ ...session, hook_event_name: z.literal("SessionEnd") });

type Response = z.infer<typeof response>;

function decodeSessionEnd(value: unknown): HookEvent<never> | undefined {
  const end = sessionEnd.safeParse(value).data;
  return end && { kind: "session-end", session: end.session_id, cwd: end.cwd };
}

function decodeSuccess(value: unknown): HookEvent<Response> | undefined {
  const payload = bashResult.safeParse(value).data;
  if (!payload) return undefined;
  const native = payload.tool_response;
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
