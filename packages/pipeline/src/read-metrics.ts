import * as z from "zod/mini";
import { bestEffort, messageOf } from "./errors.ts";
import type { Host } from "./host.ts";
import { type Metric, metricsFiles } from "./metrics.ts";
import { readRegularFile } from "./read-file.ts";

/** A file is rotated at 5 MB, and a line is a few hundred bytes. */
const MAX_FILE_BYTES = 64_000_000;
const LINE_LENGTH = { least: 100, most: 16_384 };
const LINE_START = '{"version":1,"time":';

const amount = z.int().check(z.nonnegative());

/** Format version 1 of a line in a metrics file. */
const lineSchema = z.object({
  version: z.literal(1),
  time: z.iso.datetime(),
  runtime: z.string(),
  tool: z.optional(z.string()),
  kind: z.optional(z.string()),
  handle: z.optional(z.string()),
  project: z.optional(z.string()),
  outcome: z.enum(["replaced", "observed", "untouched", "recovered", "rerun", "retired"]),
  results: z.optional(amount),
  observing: z.optional(z.literal(true)),
  reason: z.optional(z.string()),
  profiles: z.array(
    z.object({ name: z.string(), version: z.number(), share: z.optional(z.number().check(z.gte(0), z.lte(1))) }),
  ),
  bytesIn: amount,
  bytesOut: amount,
  linesIn: amount,
  linesOut: amount,
  tokensIn: z.optional(amount),
  tokensOut: z.optional(amount),
  bytesPrinted: z.optional(amount),
  latencyMs: z.optional(z.number()),
});

export interface RecordedMetric extends Metric {
  /** ISO 8601, in UTC. */
  time: string;
}

export interface RecordedMetrics {
  metrics: RecordedMetric[];
  /** How many lines are damaged, or from a newer tof. */
  unreadable: number;
  /** Each file that could not be read, with the cause. */
  skippedFiles: string[];
}

/** All that is recorded, rotated files included, oldest first. Damage costs only the lines that it touches. */
export function readMetrics(host: Host): RecordedMetrics {
  const recorded: RecordedMetrics = { metrics: [], unreadable: 0, skippedFiles: [] };
  for (const path of metricsFiles(host)) {
    try {
      addLines(readRegularFile(path, MAX_FILE_BYTES)?.toString() ?? "", recorded);
    } catch (error) {
      recorded.skippedFiles.push(`${path}: ${messageOf(error)}`);
    }
  }
  return recorded;
}

function addLines(text: string, recorded: RecordedMetrics): void {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) {
    // A write that was cut short has no line end, so the next one follows it on the same line.
    const start = Math.max(0, line.lastIndexOf(LINE_START));
    const metric = parseLine(line.slice(start).trimEnd());
    if (metric) recorded.metrics.push(metric);
    if (!metric || start > 0) recorded.unreadable++;
  }
}

function parseLine(line: string): RecordedMetric | undefined {
  // A parse that fails is slow, and junk can have millions of lines.
  const isPlausible = line.length >= LINE_LENGTH.least && line.length <= LINE_LENGTH.most && line.endsWith("}");
  return isPlausible ? lineSchema.safeParse(bestEffort(() => JSON.parse(line))).data : undefined;
}
