import { bestEffort, type Hook, isOwnTool, recoverCommandOf, recoveryTerms } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { isOnlyHook } from "./other-hooks.ts";
import { decodeResult, MAX_SHOWN_BYTES } from "./tools.ts";

/** The payloads name no event. Those that Copilot sends to a project's Claude Code hooks have another shape. */
const session = { sessionId: z.string(), cwd: z.string() };

const toolResult = z.object({
  ...session,
  /** A subagent has a session id of its own, whose end no hook hears of. */
  parentAgentId: z.optional(z.string()),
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
    const {
      sessionId,
      parentAgentId: session = sessionId,
      cwd,
      toolName: name,
      toolArgs: args,
      toolResult: answer,
    } = payload;
    // Copilot does not say which tools an agent has, so only a command's own result shows that it has a shell.
    const hasShell = name === "bash";
    const isAlone = hasShell && (bestEffort(() => isOnlyHook(cwd, host.env)) ?? false);
    return {
      ...decodeResult({ name, args, text: answer.textResultForLlm, isAlone: () => isAlone }),
      ...recoveryTerms({ isAlone, hasShell }),
      runtime: "copilot",
      session,
      cwd,
      native: answer,
      maxShownBytes: MAX_SHOWN_BYTES,
      recoverCommand: recoverCommandOf(host),
    };
  },
  encode: (textResultForLlm) => ({ modifiedResult: { resultType: "success", textResultForLlm } }),
};
