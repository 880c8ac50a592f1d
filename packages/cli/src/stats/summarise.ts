import type { RecordedMetric } from "@tof/pipeline";
import { type Amount, addResult, Groups, noAmount } from "../report/groups.ts";
import { dayOf } from "../report/time.ts";

export interface Savings {
  /** Results that reached tof, and their size as the model would have read them. */
  results: number;
  bytes: number;
  shortened: number;
  savedBytes: number;
  recoveries: number;
  reruns: number;
  /** What the model read in those recoveries and re-runs. */
  readBackBytes: number;
  /** What recoveries printed that is not known to have reached the model. */
  unseenBytes: number;
  netBytes: number;
}

export type Named<Totals> = Totals & { name: string };

export interface Summary {
  total: Savings;
  /** The latest first. */
  byDay: Named<Savings>[];
  byKind: Named<Savings>[];
  byRuntime: Named<Savings>[];
  byTool: Named<Savings>[];
  /** With the users' rules, named `rule:NAME`. */
  byProfile: Named<Savings>[];
  passedThrough: Named<Amount>[];
  /** The runtimes of which tof has seen no result but the shell's. */
  shellOnly: string[];
}

const noSavings = (): Savings => ({
  results: 0,
  bytes: 0,
  shortened: 0,
  savedBytes: 0,
  recoveries: 0,
  reruns: 0,
  readBackBytes: 0,
  unseenBytes: 0,
  netBytes: 0,
});

/** Records from before kinds were recorded are of the shell, or of the MCP server's tools. */
export const kindOf = ({ kind, tool }: RecordedMetric): string => kind ?? (tool ? "mcp" : "shell");

export const isObserved = ({ outcome, observing }: RecordedMetric): boolean => outcome === "observed" || !!observing;

export function summarise(metrics: readonly RecordedMetric[]): Summary {
  const total = noSavings();
  const days = new Groups(noSavings);
  const kinds = new Groups(noSavings);
  const runtimes = new Groups(noSavings);
  const tools = new Groups(noSavings);
  const profiles = new Groups(noSavings);
  const reasons = new Groups(noAmount);
  const seenWhole = new Set<string>();
  for (const metric of metrics) {
    // It was counted when it was filtered.
    if (metric.reason === "already-filtered") continue;
    const groups = [total, days.of(dayOf(metric.time)), kinds.of(kindOf(metric)), runtimes.of(metric.runtime)];
    for (const savings of groups) add(savings, metric, 1);
    if (kindOf(metric) !== "shell") seenWhole.add(metric.runtime);
    if (metric.tool) add(tools.of(metric.tool), metric, 1);
    for (const { name } of metric.profiles) add(profiles.of(name), metric, 1 / metric.profiles.length);
    if (metric.outcome === "untouched") addResult(reasons.of(metric.reason ?? "unknown"), metric.bytesIn);
  }
  const byNet = (groups: Groups<Savings>): Named<Savings>[] => groups.ranked(({ netBytes }) => netBytes).map(rounded);
  const byRuntime = byNet(runtimes);
  return {
    total,
    byDay: days.ranked(({ name }) => Date.parse(name)),
    byKind: byNet(kinds),
    byRuntime,
    byTool: byNet(tools),
    byProfile: byNet(profiles),
    passedThrough: reasons.ranked(({ bytes }) => bytes),
    shellOnly: byRuntime.map(({ name }) => name).filter((name) => !seenWhole.has(name)),
  };
}

/** @param share How much of the metric's bytes is this group's. */
function add(savings: Savings, { outcome, bytesIn, bytesOut, bytesPrinted = 0 }: RecordedMetric, share: number): void {
  if (outcome === "recovered" || outcome === "rerun") {
    savings[outcome === "rerun" ? "reruns" : "recoveries"]++;
    savings.readBackBytes += share * bytesOut;
    savings.unseenBytes += share * bytesPrinted;
  } else {
    addResult(savings, share * bytesIn);
    if (outcome !== "untouched") savings.shortened++;
    savings.savedBytes += share * (bytesIn - bytesOut);
  }
  savings.netBytes = savings.savedBytes - savings.readBackBytes;
}

function rounded(savings: Named<Savings>): Named<Savings> {
  const [savedBytes, readBackBytes] = [Math.round(savings.savedBytes), Math.round(savings.readBackBytes)];
  const [bytes, unseenBytes] = [Math.round(savings.bytes), Math.round(savings.unseenBytes)];
  return { ...savings, bytes, unseenBytes, savedBytes, readBackBytes, netBytes: savedBytes - readBackBytes };
}

const MIN_UNDOINGS = 3;
const MIN_UNDONE_SHARE = 0.2;

/** Whether the agent keeps going back for what this profile dropped. */
export function isOftenUndone({ recoveries, reruns, shortened, netBytes }: Savings): boolean {
  const undoings = recoveries + reruns;
  return undoings >= MIN_UNDOINGS && (undoings >= MIN_UNDONE_SHARE * shortened || netBytes < 0);
}
