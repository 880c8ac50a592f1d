import type { Call } from "@tof/pipeline";
import * as z from "zod/mini";

/** What a plugin or a hook knows beside the result. Where it does not know, it takes the agent to have a shell. */
export const SURROUNDINGS = {
  /** No other plugin is loaded. Any other could redact a result after tof, if only when a request is built. */
  isAlone: z.optional(z.boolean()),
  keepsTranscript: z.optional(z.boolean()),
  /** The agent may run `tof-recover` as a command. */
  hasShell: z.optional(z.boolean()),
  hasRecoverTool: z.optional(z.boolean()),
};

export type Surroundings = z.infer<z.ZodMiniObject<typeof SURROUNDINGS>>;

/** Whether an original may be stored, for how long, and whether the agent could get it back. */
export function recoveryTerms(
  surroundings: Surroundings,
): Pick<Call, "mayBeRedactedLater" | "isInTranscript" | "cannotRecover"> {
  const { isAlone = false, keepsTranscript = true, hasShell = true, hasRecoverTool = false } = surroundings;
  return {
    mayBeRedactedLater: !isAlone,
    isInTranscript: isAlone && keepsTranscript,
    cannotRecover: !hasShell && !(isAlone && hasRecoverTool),
  };
}
