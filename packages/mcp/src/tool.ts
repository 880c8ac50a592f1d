import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import type { Host, Metric } from "@tof/pipeline";
import * as z from "zod/mini";

/** The name under which the server has its mode, its switch and its metrics. */
export const RUNTIME = "mcp";

/** One call of a tool. */
export interface Call {
  tool: string;
  host: Host;
  /** One for as long as the server runs. */
  session: string;
  /** Aborted when the client cancels the call or goes away. */
  signal: AbortSignal;
  progress(message: string): void;
}

export interface Answer {
  text: string;
  isError?: boolean;
  /** For the metrics: what the agent would have read without tof, and where. */
  measured?: { raw: string; cwd: string } & Partial<Pick<Metric, "outcome" | "reason" | "profiles">>;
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

export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
export const MAY_DESTROY: ToolAnnotations = { readOnlyHint: false, destructiveHint: true };

export const optionalText = z.optional(z.string());
export const optionalCount = (least: number): z.ZodMiniOptional<z.ZodMiniNumber> =>
  z.optional(z.int().check(z.gte(least)));

export function folderAt(cwd: string | undefined): string {
  const folder = resolve(cwd ?? "");
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`cwd: there is no folder ${folder}`);
  return folder;
}
