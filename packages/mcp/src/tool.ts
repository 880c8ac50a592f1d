import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod/mini";
import type { Call } from "./call.ts";

export interface Answer {
  /** Capped, if it is too long. */
  text: string;
  /** A few lines that follow it, such as a footer or an exit code. */
  trailer?: string;
  isError?: boolean;
}

export interface Tool<Shape extends z.core.$ZodShape = z.core.$ZodShape> {
  name: string;
  /** Paid for in every conversation. */
  description: string;
  input: Shape;
  annotations: ToolAnnotations;
  /** What it throws is an error for the model to read. */
  run(input: z.infer<z.ZodMiniObject<Shape>>, call: Call): Promise<Answer>;
}

export const defineTool = <Shape extends z.core.$ZodShape>(tool: Tool<Shape>): Tool => tool;

export const RECOVER_TOOL = "recover_output";

export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
export const MAY_DESTROY: ToolAnnotations = { readOnlyHint: false, destructiveHint: true };

export const optionalText = z.optional(z.string());
export const optionalFlag = z.optional(z.boolean());
export const optionalCount = (least: number): z.ZodMiniOptional<z.ZodMiniNumber> =>
  z.optional(z.int().check(z.gte(least)));
export const optionalMilliseconds = z.optional(z.number().check(z.positive()));

export const filterLevel = z.optional(z.enum(["normal", "aggressive", "passthrough"]));
export type FilterLevel = z.infer<typeof filterLevel>;

export function folderAt(call: Call, cwd = ""): string {
  const folder = resolve(call.cwd, cwd);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`cwd: there is no folder ${folder}`);
  return folder;
}
