import * as z from "zod/mini";
import { bestEffort } from "./errors.ts";
import type { Host } from "./host.ts";
import { readTextFile } from "./json-file.ts";
import { type Metric, metricsFiles } from "./metrics.ts";

/** Format version 1 of a line in a metrics file. */
const lineSchema = z.object({
  version: z.literal(1),
  time: z.iso.datetime(),
  runtime: z.string(),
  tool: z.optional(z.string()),
  outcome: z.enum(["replaced", "observed", "untouched", "recovered", "rerun"]),
  observing: z.optional(z.literal(true)),
  reason: z.optional(z.string()),
  profiles: z.array(z.object({ name: z.string(), version: z.number() })),
  bytesIn: z.number(),
  bytesOut: z.number(),
  linesIn: z.number(),
  linesOut: z.number(),
  latencyMs: z.optional(z.number()),
});

export interface RecordedMetric extends Metric {
  /** ISO 8601, in UTC. */
  time: string;
}

/** All that is recorded, rotated files included, oldest first. Lines that cannot be read are counted. */
export function readMetrics(host: Host): { metrics: RecordedMetric[]; unreadable: number } {
  const lines = metricsFiles(host).flatMap((path) => readTextFile(path)?.split("\n").filter(Boolean) ?? []);
  const metrics = lines.flatMap((line) => lineSchema.safeParse(bestEffort(() => JSON.parse(line))).data ?? []);
  return { metrics, unreadable: lines.length - metrics.length };
}
