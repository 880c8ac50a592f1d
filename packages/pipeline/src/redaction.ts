/**
 * Another plugin may redact a result after tof has stored it. Such an original may reach the model only in a way
 * that this plugin sees as it saw the result: through the shell, and whole, so that no secret is parted from its name.
 */
import type { Entry } from "@tof/recovery";
import type { Host } from "./host.ts";
import type { Call } from "./results/call.ts";

/** In an agent's shell, the name of the runtime if it has other plugins loaded. They may be newer than an original. */
export const OTHER_PLUGINS_VARIABLE = "TOF_OTHER_PLUGINS";

export const isShellOutput = ({ tool = "shell" }: { tool?: string | undefined }): boolean => tool === "shell";

/** Whether a footer would lead the agent to this output. */
export function canRecover(
  { cannotRecover, mayBeRedactedLater, result, maxShownBytes }: Call,
  output: string,
): boolean {
  if (cannotRecover) return false;
  if (!mayBeRedactedLater) return true;
  return isShellOutput(result) && Buffer.byteLength(output) <= (maxShownBytes ?? Number.POSITIVE_INFINITY);
}

export const mayBeRedacted = (entry: Entry, { env }: Host): boolean =>
  entry.mayBeRedactedLater === true || env[OTHER_PLUGINS_VARIABLE] === entry.runtime;
