import type { Metric } from "@tof/pipeline";
import { addUp, Groups } from "./groups.ts";
import { dayOf, weekOf } from "./time.ts";

/** One thing that the model read, or would have: a recorded metric, or a replayed result. */
export interface Counted
  extends Pick<
    Metric,
    "runtime" | "tool" | "outcome" | "reason" | "profiles" | "bytesIn" | "bytesOut" | "bytesPrinted" | "latencyMs"
  > {
  /** Milliseconds since the epoch; NaN where a transcript does not say. */
  time: number;
  kind: string;
  /** The project's folder, or a name in brackets where that is not known. */
  project: string;
  tokensIn: number;
  tokensOut: number;
  /** Of a recovery or re-run: the agent had gone back for this same result before. */
  isRepeat?: boolean;
}

export const UNKNOWN_PROJECT = "(not recorded)";

const noSavings = () => ({
  /** Results that reached tof, and their size as the model would have read them. */
  results: 0,
  bytes: 0,
  tokens: 0,
  shortened: 0,
  savedBytes: 0,
  savedTokens: 0,
  /** Results of which tof showed more than the runtime's preview. */
  lengthened: 0,
  addedBytes: 0,
  addedTokens: 0,
  recoveries: 0,
  reruns: 0,
  /** Calls for an original that was not to be had. */
  failedRecoveries: 0,
  /** Results that the agent went back for, each counted once. */
  undone: 0,
  /** What the model read in all those calls. */
  readBackBytes: 0,
  readBackTokens: 0,
  /** What recoveries printed that is not known to have reached the model. */
  unseenBytes: 0,
  /** Saved, less what was added and read back. */
  netBytes: 0,
  netTokens: 0,
  addedMs: 0,
});

export type Savings = ReturnType<typeof noSavings>;

export type Named<Totals> = Totals & { name: string };

const GROUPINGS = [
  "byProject",
  "byWeek",
  "byDay",
  "byKind",
  "byRuntime",
  "byTool",
  "byProfile",
  "passedThrough",
] as const;

type Grouping = (typeof GROUPINGS)[number];

/** Days and weeks come latest first, and the rest by size. `byProfile` has the users' rules too, named `rule:NAME`. */
export type Summary = { total: Savings } & Record<Grouping, Named<Savings>[]>;

export const isFailedRecovery = ({ reason }: Pick<Metric, "reason">): boolean =>
  reason === "original-gone" || reason === "recovery-failed";

/** Whether it is the agent's call for an original, and no result of its own. */
export const isGoingBack = (counted: Pick<Metric, "outcome" | "reason">): boolean =>
  counted.outcome === "recovered" || counted.outcome === "rerun" || isFailedRecovery(counted);

/** Running sums of what was saved, in all and by group. */
export class Tally {
  private readonly total = noSavings();
  private readonly groups = Object.fromEntries(GROUPINGS.map((name) => [name, new Groups(noSavings)])) as Record<
    Grouping,
    Groups<Savings>
  >;

  add(counted: Counted): void {
    const { time, outcome, reason = "unknown", profiles } = counted;
    const isDated = !Number.isNaN(time);
    const names: Partial<Record<Grouping, string | false>> = {
      byProject: counted.project,
      byWeek: isDated && weekOf(time),
      byDay: isDated && dayOf(time),
      byKind: counted.kind,
      byRuntime: counted.runtime,
      byTool: counted.tool,
      passedThrough: outcome === "untouched" && !isGoingBack(counted) && reason,
    };
    addTo(this.total, counted);
    for (const grouping of GROUPINGS) {
      const name = names[grouping];
      if (name) addTo(this.groups[grouping].of(name), counted);
    }
    // Older records have no shares.
    const shares = profiles.map(({ share = 1 / profiles.length }) => share);
    for (const [at, { name }] of profiles.entries()) {
      const share = shares[at] as number;
      addTo(this.groups.byProfile.of(name), counted, share, share === Math.max(...shares));
    }
  }

  /** Takes in another thread's sums. */
  absorb(summary: Summary): void {
    addUp(this.total, summary.total);
    for (const grouping of GROUPINGS)
      for (const { name, ...sums } of summary[grouping]) addUp(this.groups[grouping].of(name), sums);
  }

  summary(): Summary {
    const ranked = (grouping: Grouping, sizeOf: (group: Named<Savings>) => number): Named<Savings>[] =>
      this.groups[grouping].ranked(sizeOf);
    const byDate = ({ name }: Named<Savings>): number => Date.parse(name);
    const byNet = ({ netTokens }: Savings): number => netTokens;
    const bySize = ({ tokens }: Savings): number => tokens;
    return {
      total: this.total,
      byProject: ranked("byProject", bySize),
      byWeek: ranked("byWeek", byDate),
      byDay: ranked("byDay", byDate),
      byKind: ranked("byKind", bySize),
      byRuntime: ranked("byRuntime", bySize),
      byTool: ranked("byTool", byNet),
      // The oldest records name no handle, so each of their recoveries looks like one of another result.
      byProfile: ranked("byProfile", byNet).map((each) => ({ ...each, undone: Math.min(each.undone, each.results) })),
      passedThrough: ranked("passedThrough", bySize),
    };
  }
}

/**
 * @param share How much of the result's size is this group's.
 * @param takesCalls A call for the original counts against the profile that took most, and not against each.
 */
function addTo(savings: Savings, counted: Counted, share = 1, takesCalls = true): void {
  const part = (amount: number): number => Math.round(share * amount);
  const { bytesIn, bytesOut, tokensIn, tokensOut } = counted;
  if (isGoingBack(counted)) {
    if (takesCalls) addCall(savings, counted);
    savings.readBackBytes += part(bytesOut);
    savings.readBackTokens += part(tokensOut);
    savings.unseenBytes += part(counted.bytesPrinted ?? 0);
  } else {
    savings.results++;
    savings.bytes += part(bytesIn);
    savings.tokens += part(tokensIn);
    if (bytesOut > bytesIn) {
      savings.lengthened++;
      savings.addedBytes += part(bytesOut - bytesIn);
      savings.addedTokens += part(tokensOut - tokensIn);
    } else if (counted.outcome !== "untouched") {
      savings.shortened++;
      savings.savedBytes += part(bytesIn - bytesOut);
      savings.savedTokens += part(tokensIn - tokensOut);
    }
  }
  savings.addedMs += share * (counted.latencyMs ?? 0);
  savings.netBytes = savings.savedBytes - savings.addedBytes - savings.readBackBytes;
  savings.netTokens = savings.savedTokens - savings.addedTokens - savings.readBackTokens;
}

function addCall(savings: Savings, counted: Counted): void {
  if (isFailedRecovery(counted)) {
    savings.failedRecoveries++;
    return;
  }
  savings[counted.outcome === "rerun" ? "reruns" : "recoveries"]++;
  if (!counted.isRepeat) savings.undone++;
}
