import { messageOf, pageOfOriginal, readPageRequest, withAdvice } from "@tof/pipeline";
import * as z from "zod";
import type { Store } from "./stores.ts";
import type { Options, RecoveryTool } from "./types.ts";

export const RECOVERY_INPUT = {
  handle: z.string().describe("The number in the output's last line"),
  lines: z.string().optional().describe("A range such as 10-40"),
  grep: z.array(z.string()).optional().describe("Only lines that hold any of these literal texts"),
  ignoreCase: z.boolean().optional(),
  context: z.number().optional().describe("Lines around each match"),
};

export function recoveryTool(name: string, store: Store, report: NonNullable<Options["onReport"]>): RecoveryTool {
  const execute = (input: unknown): string => {
    try {
      const request = readPageRequest(input);
      const { stdout, tool = "shell", profiles } = withAdvice(() => store.get(request.handle));
      const page = pageOfOriginal(stdout, request);
      const sizes = { bytesIn: 0, bytesOut: Buffer.byteLength(page) };
      report({ kind: tool, outcome: "recovered", profiles: profiles.map((profile) => profile.name), ...sizes });
      return page;
    } catch (error) {
      return `[tof: ${messageOf(error)}]`;
    }
  };
  const { $schema, ...schema } = z.toJSONSchema(z.object(RECOVERY_INPUT));
  const parameters = schema as RecoveryTool["parameters"];
  return { name, description: "Returns the original of an output that tof shortened.", parameters, execute };
}
