import { bestEffort, type Hook, isOwnTool, recoverCommandOf } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { isOnlyHook } from "./other-hooks.ts";
import { decodeResult, MAX_SHOWN_BYTES } from "./tools.ts";

/** The payloads name no event. Those that Copilot sends to a project's Claude Code hooks have another shape. */
const session = { sessionId: z.string(), cwd: z.string() };

const toolResult = z.object({
  ...session,
  toolName: z.string(),
  toolArgs: z.unknown(),
  toolResult: z.object({ resultType: z.literal("success"), textResultForLlm: z.string() }),
});

const sessionEnd = z.object({ ...session, reason: z.string(), toolName: z.optional(z.undefined()) });

export const copilotHook: Hook = {
  decode(value, host) {
    const end = sessionEnd.safeParse(value).data;
    if (end) return { isSessionEnd: true, session: end.sessionId, cwd: end.cwd };
    const payload = toolResult.safeParse(value).data;
    if (!payload || isOwnTool(payload.toolName)) return undefined;
    const { sessionId: session, cwd, toolName: name, toolArgs: args, toolResult: answer } = payload;
    const isAlone = (): boolean => bestEffort(() => isOnlyHook(cwd, host.env)) ?? false;
    const decoded = decodeResult({ name, args, text: answer.textResultForLlm, isAlone });
    return {
      ...decoded,
      runtime: "copilot",
      session,
      cwd,
      // The answer of any other tool holds nothing beside the text.
      native: name === "bash" ? answer : undefined,
      maxShownBytes: MAX_SHOWN_BYTES,
      recoverCommand: recoverCommandOf(host),
    };
  },
  encode: (textResultForLlm) => ({ modifiedResult: { resultType: "success", textResultForLlm } }),
};
