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
  netBytes: number;
}

export type Named<Totals> = Totals & { name: string };

export interface Summary {
  total: Savings;
  /** The latest first. */
  byDay: Named<Savings>[];
  byRuntime: Named<Savings>[];
  byTool: Named<Savings>[];
  byProfile: Named<Savings>[];
  passedThrough: Named<Amount>[];
}

const noSavings = (): Savings => ({
  results: 0,
  bytes: 0,
  shortened: 0,
  savedBytes: 0,
  recoveries: 0,
  reruns: 0,
  readBackBytes: 0,
  netBytes: 0,
});

/** A recovered original goes through the hook like any output, and has been counted as a recovery already. */
const isEcho = ({ reason }: RecordedMetric): boolean => reason === "recovered";

export const isObserved = ({ outcome, observing }: RecordedMetric): boolean => outcome === "observed" || !!observing;

export function summarise(metrics: readonly RecordedMetric[]): Summary {
  const total = noSavings();
  const days = new Groups(noSavings);
  const runtimes = new Groups(noSavings);
  const tools = new Groups(noSavings);
  const profiles = new Groups(noSavings);
  const reasons = new Groups(noAmount);
  for (const metric of metrics) {
    if (isEcho(metric)) continue;
    for (const savings of [total, days.of(dayOf(metric.time)), runtimes.of(metric.runtime)]) add(savings, metric, 1);
    if (metric.tool) add(tools.of(metric.tool), metric, 1);
    for (const { name } of metric.profiles) add(profiles.of(name), metric, 1 / metric.profiles.length);
    if (metric.outcome === "untouched") addResult(reasons.of(metric.reason ?? "unknown"), metric.bytesIn);
  }
  const byNet = (groups: Groups<Savings>): Named<Savings>[] => groups.ranked(({ netBytes }) => netBytes).map(rounded);
  return {
    total,
    byDay: days.ranked(({ name }) => Date.parse(name)),
    byRuntime: byNet(runtimes),
    byTool: byNet(tools),
    byProfile: byNet(profiles),
    passedThrough: reasons.ranked(({ bytes }) => bytes),
  };
}

/** @param share How much of the metric's bytes is this group's. */
function add(savings: Savings, { outcome, bytesIn, bytesOut }: RecordedMetric, share: number): void {
  if (outcome === "recovered" || outcome === "rerun") {
    savings[outcome === "rerun" ? "reruns" : "recoveries"]++;
    savings.readBackBytes += share * bytesOut;
  } else {
    addResult(savings, share * bytesIn);
    if (outcome !== "untouched") savings.shortened++;
    savings.savedBytes += share * (bytesIn - bytesOut);
  }
  savings.netBytes = savings.savedBytes - savings.readBackBytes;
}

function rounded(savings: Named<Savings>): Named<Savings> {
  const [savedBytes, readBackBytes] = [Math.round(savings.savedBytes), Math.round(savings.readBackBytes)];
  const bytes = Math.round(savings.bytes);
  return { ...savings, bytes, savedBytes, readBackBytes, netBytes: savedBytes - readBackBytes };
}

const MIN_UNDOINGS = 3;
const MIN_UNDONE_SHARE = 0.2;

/** Whether the agent keeps going back for what this profile dropped. */
export function isOftenUndone({ recoveries, reruns, shortened, netBytes }: Savings): boolean {
  const undoings = recoveries + reruns;
  return undoings >= MIN_UNDOINGS && (undoings >= MIN_UNDONE_SHARE * shortened || netBytes < 0);
}
