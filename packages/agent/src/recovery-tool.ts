import { messageOf, pageOfOriginal, readPageRequest, withAdvice } from "@tof/pipeline";
import type { Original } from "@tof/recovery";
import * as z from "zod";
import type { Setup } from "./setup.ts";
import type { RecoveryTool } from "./types.ts";

export const RECOVERY_DESCRIPTION = "Returns the original of an output that tof shortened.";

export const RECOVERY_INPUT = {
  handle: z.string().describe("The number in the output's last line"),
  lines: z.string().optional().describe("A range such as 10-40"),
  grep: z.array(z.string()).optional().describe("Only lines that hold any of these literal texts"),
  ignoreCase: z.boolean().optional(),
  context: z.number().optional().describe("Lines around each match"),
};

export function recoveryToolOf({ caller }: Setup): Omit<RecoveryTool, "execute"> {
  const { $schema, ...schema } = z.toJSONSchema(z.object(RECOVERY_INPUT));
  const parameters = schema as RecoveryTool["parameters"];
  return { name: caller.recoverCommand, description: RECOVERY_DESCRIPTION, parameters };
}

/**
 * A page of the original, or what is wrong with the call.
 * @param find Asked before the store.
 */
export function answerRecovery(
  input: unknown,
  { store, report }: Setup,
  find?: (handle: string) => Original | undefined,
): string {
  try {
    const request = readPageRequest(input);
    const original = find?.(request.handle) ?? withAdvice(() => store.get(request.handle));
    const { tool = "shell", profiles } = original;
    const page = pageOfOriginal(original, request);
    const sizes = { bytesIn: 0, bytesOut: Buffer.byteLength(page) };
    report({ kind: tool, outcome: "recovered", profiles: profiles.map(({ name }) => name), ...sizes });
    return page;
  } catch (error) {
    return `[tof: ${messageOf(error)}]`;
  }
}
