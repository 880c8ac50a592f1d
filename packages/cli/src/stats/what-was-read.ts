import type { RecordedMetric } from "@tof/pipeline";

/** A shell call ends within this time of the recovery that it ran. */
const SAME_CALL_MS = 2 * 60_000;
/** More than run side by side. */
const WAITING_RECOVERIES = 50;

/**
 * One record for each thing that the model read.
 *
 * A recovery in a shell can leave two: the command's, of what it printed, and the hook's, of what reached the model.
 * The hook's sizes count. A sandbox can prevent the first record, and a `| tail` the second.
 */
export function whatTheModelRead(metrics: readonly RecordedMetric[]): RecordedMetric[] {
  const read: RecordedMetric[] = [];
  const waiting: RecordedMetric[] = [];
  for (const metric of metrics) {
    if (metric.reason !== "recovered") {
      const copy = metric.outcome === "recovered" ? { ...metric } : metric;
      read.push(copy);
      if (metric.outcome === "recovered" && !metric.tool) waiting.push(copy);
      if (waiting.length > WAITING_RECOVERIES) waiting.shift();
      continue;
    }
    const { bytesOut, linesOut, tokensOut, latencyMs } = metric;
    const at = waiting.findLastIndex((printed) => isSameCall(printed, metric));
    const [printed] = at < 0 ? [] : waiting.splice(at, 1);
    if (printed) Object.assign(printed, { bytesOut, linesOut, tokensOut, latencyMs, bytesPrinted: undefined });
    else if (hadNoOriginal(metric)) read.push({ ...metric, reason: "original-gone" });
    else read.push({ ...metric, outcome: "recovered", reason: undefined, observing: undefined, ...NOTHING_IN });
  }
  return read;
}

const NOTHING_IN = { bytesIn: 0, linesIn: 0, tokensIn: 0 };

/** Records that have a kind and no tokens gave this no reason of its own, and name a handle only if it was stored. */
const hadNoOriginal = ({ kind, tokensIn, handle }: RecordedMetric): boolean =>
  kind !== undefined && tokensIn === undefined && handle === undefined;

/** Older records have no handle. */
function isSameCall(printed: RecordedMetric, seen: RecordedMetric): boolean {
  const isSameOriginal =
    printed.handle && seen.handle ? printed.handle === seen.handle : printed.runtime === seen.runtime;
  return isSameOriginal && Date.parse(seen.time) - Date.parse(printed.time) <= SAME_CALL_MS;
}
