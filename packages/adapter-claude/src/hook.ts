/** The settings hook: the fallback for shell output where the plugin module does not load. */
import type { Hook, HookEvent, Host, ResultEvent } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { OWNER_VARIABLE } from "./protocol.ts";
import { rivalsOfProcess } from "./rivals/index.ts";
import { previewOf, savedOutput } from "./tools/saved-output.ts";
import { decodeFailure, endingOf, MAX_SHOWN_BYTES, shellRecord } from "./tools/shell.ts";

/** What the module of earlier versions sends, until an install replaces it. Unlike a hook, it can replace a failure. */
const RETIRED_MODULE_EVENT = "tof:ModuleFailure";

const session = { session_id: z.string(), cwd: z.optional(z.string()) };
const bashCall = { ...session, tool_name: z.literal("Bash"), tool_input: z.object({ command: z.string() }) };
const response = z.extend(shellRecord, { stdout: z.string() });

const hookPayload = z.discriminatedUnion("hook_event_name", [
  z.object({ ...bashCall, hook_event_name: z.literal("PostToolUse"), tool_response: response }),
  z.object({
    ...bashCall,
    hook_event_name: z.enum(["PostToolUseFailure", RETIRED_MODULE_EVENT]),
    error: z.string(),
    is_interrupt: z.optional(z.boolean()),
  }),
  z.object({ ...session, hook_event_name: z.literal("SessionEnd") }),
]);

/** A success's record, or a failure's text. */
type Native = z.infer<typeof response> | string;

function decode(value: unknown): HookEvent<Native> | undefined {
  const payload = hookPayload.safeParse(value).data;
  if (!payload) return undefined;
  const where = { session: payload.session_id, cwd: payload.cwd };
  if (payload.hook_event_name === "SessionEnd") return { kind: "session-end", ...where };
  const { command } = payload.tool_input;

  if (payload.hook_event_name === "PostToolUse") {
    // As it came, since zod would put its fields in another order.
    const { tool_response: native } = value as typeof payload;
    const { stdout, stderr, persistedOutputPath: path, persistedOutputSize: size } = native;
    const cut = path === undefined ? undefined : savedOutput(path, size, previewOf(path, size, stdout));
    return { kind: "result", ...where, native, cut, result: { command, stdout, stderr, ...endingOf(native) } };
  }

  const failure = decodeFailure(command, payload.error)?.result;
  if (!failure) return undefined;
  return {
    kind: "result",
    ...where,
    native: payload.error,
    result: { ...failure, interrupted: failure.interrupted || payload.is_interrupt === true },
    onlyObserved: payload.hook_event_name !== RETIRED_MODULE_EVENT,
  };
}

function review(event: ResultEvent<Native>, host: Host): ResultEvent<Native> | undefined {
  const { CLAUDE_PID: pid, [OWNER_VARIABLE]: owner } = host.env;
  if (pid && owner?.startsWith(`${pid}:`)) return undefined;
  // Hooks run side by side on the original and the last answer wins, so this one could put back a redacted secret.
  const mayRace = typeof event.native !== "string" && rivalsOfProcess(host, event.cwd).length > 0;
  return mayRace ? { ...event, onlyObserved: true } : event;
}

function encode(native: Native, text: string): object {
  if (typeof native === "string") return { content: `${decodeFailure("", native)?.head}${text}` };
  // The other fields carry Claude Code's own notes. With the saved file's path, it would cut the replacement too.
  const { persistedOutputPath: _path, persistedOutputSize: _size, ...notes } = native;
  return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: { ...notes, stdout: text } } };
}

export const claudeHook: Hook<Native> = {
  runtime: "claude",
  maxShownBytes: MAX_SHOWN_BYTES,
  decode,
  review,
  encode,
  warn: (message) => ({ systemMessage: message }),
};
