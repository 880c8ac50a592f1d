import { bestEffort, type Hook, type HookEvent, isOwnTool, recoverCommandOf } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { isOnlyHook } from "./other-hooks.ts";
import { MAX_SHOWN_BYTES, readCall, readResult } from "./tools/index.ts";
import { EXIT_LINE } from "./tools/shell.ts";

/** The payloads name no event. Those that Copilot sends to a project's Claude Code hooks have another shape. */
const session = { sessionId: z.string(), cwd: z.string() };

const toolResult = z.object({
  ...session,
  toolName: z.string(),
  toolArgs: z.unknown(),
  toolResult: z.object({ resultType: z.literal("success"), textResultForLlm: z.string() }),
});

const sessionEnd = z.object({ ...session, reason: z.string(), toolName: z.optional(z.undefined()) });

/** A shell's result. That of another tool holds nothing beside the text. */
type Native = z.infer<typeof toolResult>["toolResult"] | undefined;

function decode(value: unknown): HookEvent<Native> | undefined {
  const end = sessionEnd.safeParse(value).data;
  if (end) return { kind: "session-end", session: end.sessionId, cwd: end.cwd };
  const payload = toolResult.safeParse(value).data;
  if (!payload || isOwnTool(payload.toolName)) return undefined;
  const { sessionId, cwd } = payload;
  const call = readCall(payload.toolName, payload.toolArgs);
  const isAlone = (): boolean => bestEffort(() => isOnlyHook(cwd, process.env)) ?? false;
  const read = readResult(call, payload.toolResult.textResultForLlm, isAlone);
  const native = call.tool === "shell" ? payload.toolResult : undefined;
  return read && { kind: "result", session: sessionId, cwd, native, ...read };
}

/** The answer takes the place of the whole text, and a command's exit code is only in its last line. */
function encode(shell: Native, text: string): object {
  const exitLine = shell && EXIT_LINE.exec(shell.textResultForLlm)?.[0];
  const textResultForLlm = exitLine ? `${text}${text.endsWith("\n") ? "" : "\n"}${exitLine}` : text;
  return { modifiedResult: { resultType: "success", textResultForLlm } };
}

export const copilotHook: Hook<Native> = {
  runtime: "copilot",
  maxShownBytes: MAX_SHOWN_BYTES,
  recoverCommand: recoverCommandOf,
  decode,
  encode,
};
