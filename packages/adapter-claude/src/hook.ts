/** The settings hook: the fallback for shell output where the plugin module does not load. */
import { type Decoded, type Hook, type Host, RECOVER_COMMAND } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { isFooterBlocked } from "./checks/footer.ts";
import { otherHooksOfProcess } from "./other-hooks/index.ts";
import { OWNER_VARIABLE } from "./protocol.ts";
import { previewOf, savedOutput } from "./saved-output.ts";
import { decodeFailure, endingOf, MAX_SHOWN_BYTES, shellRecord } from "./shell.ts";
import { isTranscriptKept } from "./transcript-file.ts";

const session = { session_id: z.string(), cwd: z.optional(z.string()), transcript_path: z.optional(z.string()) };
const bashCall = { ...session, tool_name: z.literal("Bash"), tool_input: z.object({ command: z.string() }) };
const response = z.extend(shellRecord, { stdout: z.string() });

const hookPayload = z.discriminatedUnion("hook_event_name", [
  z.object({ ...bashCall, hook_event_name: z.literal("PostToolUse"), tool_response: response }),
  z.object({
    ...bashCall,
    hook_event_name: z.literal("PostToolUseFailure"),
    error: z.string(),
    is_interrupt: z.optional(z.boolean()),
  }),
  z.object({ ...session, hook_event_name: z.literal("SessionEnd") }),
]);

type Response = z.infer<typeof response>;

function decodeSuccess(command: string, native: Response): Decoded {
  const { stdout, stderr, persistedOutputPath: path, persistedOutputSize: size } = native;
  const cut = path === undefined ? undefined : savedOutput(path, size, previewOf(path, size, stdout));
  return { cut, result: { command, stdout, stderr, ...endingOf(native) } };
}

function isModuleInCharge({ env }: Host): boolean {
  const { CLAUDE_PID: pid, [OWNER_VARIABLE]: owner = "" } = env;
  return Boolean(pid) && owner.startsWith(`${pid}:`);
}

/** Only a success has a response, and only a success can be replaced by a hook. */
export const claudeHook: Hook<Response | undefined> = {
  decode(value, host) {
    const payload = hookPayload.safeParse(value).data;
    if (!payload) return undefined;
    const { session_id: session, cwd } = payload;
    if (payload.hook_event_name === "SessionEnd") return { isSessionEnd: true, session, cwd };
    if (isModuleInCharge(host)) return undefined;
    const { command } = payload.tool_input;
    const call = { runtime: "claude", session, cwd, maxShownBytes: MAX_SHOWN_BYTES, recoverCommand: RECOVER_COMMAND };

    if (payload.hook_event_name === "PostToolUseFailure") {
      const failure = decodeFailure(command, payload.error)?.result;
      if (!failure) return undefined;
      const result = { ...failure, interrupted: failure.interrupted || payload.is_interrupt === true };
      return { ...call, result, native: undefined, onlyObserved: true };
    }

    // As it came, since zod would put its fields in another order.
    const { tool_response: native } = value as typeof payload;
    // Hooks run side by side on the original and the last answer wins, so this one could put back a redacted secret.
    const onlyObserved = otherHooksOfProcess(host, cwd).length > 0;
    const isInTranscript = isTranscriptKept(payload.transcript_path, host);
    return {
      ...call,
      ...decodeSuccess(command, native),
      native,
      onlyObserved,
      isInTranscript,
      cannotRecover: isFooterBlocked(host, cwd),
    };
  },
  encode(stdout, native) {
    // The other fields carry Claude Code's own notes. With the saved file's path, it would cut the replacement too.
    const { persistedOutputPath: _path, persistedOutputSize: _size, ...notes } = native ?? {};
    return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: { ...notes, stdout } } };
  },
  warn: (message) => ({ systemMessage: message }),
};
