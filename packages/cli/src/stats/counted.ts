import { RETIRE_PROFILE, type RecordedMetric } from "@tof/pipeline";
import { type Counted, isGoingBack, UNKNOWN_PROJECT } from "../report/tally.ts";

/** For records from before tokens were recorded. */
export const BYTES_PER_TOKEN = 4;

/** Which of the report's totals a metric belongs to. Only the first is what the model read with tof's filter. */
export type Part = "filtered" | "observed" | "manual" | "retirement";

export interface Read extends Counted {
  part: Part;
  handle: string | undefined;
  /** Of a retirement: how many results it took. */
  results: number | undefined;
  /** Its tokens are derived from its bytes. */
  isInBytes: boolean;
}

/** Records from before kinds were recorded are of the shell, or of the MCP server's tools. */
export const kindOf = ({ kind, tool }: RecordedMetric): string => kind ?? (tool ? "mcp" : "shell");

function partOf({ outcome, observing, runtime, profiles }: RecordedMetric): Part {
  if (outcome === "retired" || profiles.some(({ name }) => name === RETIRE_PROFILE.name)) return "retirement";
  if (outcome === "observed" || observing) return "observed";
  // tof cannot know who read what `tof filter` printed.
  return runtime === "filter" ? "manual" : "filtered";
}

/** Readies the metrics for a tally. `project` is still a hash. */
export function toCount(metrics: readonly RecordedMetric[]): Read[] {
  const originals = new Map<string, Read>();
  const undone = new Set<string>();
  // A result that met tof twice was counted the first time.
  return metrics
    .filter(({ reason }) => reason !== "already-filtered")
    .map((metric) => {
      const { handle, outcome, bytesIn, bytesOut } = metric;
      const read: Read = {
        ...metric,
        handle,
        results: metric.results,
        part: partOf(metric),
        time: Date.parse(metric.time),
        kind: kindOf(metric),
        project: metric.project ?? UNKNOWN_PROJECT,
        tokensIn: metric.tokensIn ?? Math.round(bytesIn / BYTES_PER_TOKEN),
        tokensOut: metric.tokensOut ?? Math.round(bytesOut / BYTES_PER_TOKEN),
        isInBytes: metric.tokensOut === undefined,
      };
      if (handle === undefined) return read;
      if (outcome === "replaced") originals.set(handle, read);
      if (!isGoingBack(metric)) return read;
      // Going back is charged to the result that made it necessary.
      const { profiles, project, kind } = originals.get(handle) ?? read;
      const isRepeat = undone.has(handle);
      undone.add(handle);
      return { ...read, profiles, project, kind, isRepeat };
    });
}
