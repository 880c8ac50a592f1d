import type { Level } from "@tof/core/internal";
import { factsOf } from "../report/contexts.ts";
import { type Amount, sum } from "../report/groups.ts";
import { leftOf } from "../report/largest.ts";
import type { Audience } from "../report/tables.ts";
import type { Savings, Summary } from "../report/tally.ts";
import type { Walked } from "../transcripts/walk.ts";
import { ALREADY_FILTERED, UNRECOGNISED } from "./session.ts";
import type { Sums } from "./totals.ts";

export interface Findings extends Sums, Walked {
  level: Level;
}

const UNHANDLED_LISTED = 50;

const isAmong = (names: readonly string[], name: string): boolean => names.includes(name);

/** How many results came from conversations in which tof was at work. */
export const alreadyFilteredIn = ({ passedThrough }: Summary): number =>
  sum(passedThrough, ({ name, results }) => (isAmong(ALREADY_FILTERED, name) ? results : 0));

/** What `tof discover --json` prints. Sizes are bytes of UTF-8, as the model read them, unless they say tokens. */
export function jsonOf(findings: Findings, { showsCalls }: Audience): object {
  const { level, from, to, summary, runtimes } = findings;
  const { total, byProject, byWeek } = summary;
  const all = (part: "toolOutput" | "shellOutput"): Amount => ({
    results: sum(runtimes, (runtime) => runtime[part].results),
    bytes: sum(runtimes, (runtime) => runtime[part].bytes),
  });
  const savedIn = (group: Savings | undefined) => ({
    [level]: {
      results: group?.shortened ?? 0,
      bytes: group?.savedBytes ?? 0,
      estimatedTokens: group?.savedTokens ?? 0,
      laterUsed: group?.recoveries ?? 0,
    },
  });
  const listedElsewhere = [...ALREADY_FILTERED, ...UNRECOGNISED, "out-of-reach"];
  return {
    ...{ version: 1, level, from, to, files: sum(runtimes, ({ files }) => files) },
    ...{ toolOutput: all("toolOutput"), shellOutput: all("shellOutput"), saved: savedIn(total) },
    ...{ total, ...factsOf(findings.measured), byProject, byWeek },
    byKind: summary.byKind.map((kind) => ({ ...kind, saved: savedIn(kind) })),
    byRuntime: runtimes.map((runtime) => ({
      ...runtime,
      saved: savedIn(summary.byRuntime.find(({ name }) => name === runtime.name)),
    })),
    byProfile: summary.byProfile.map((profile) => ({ name: profile.name, ...savedIn(profile) })),
    largest: findings.largest.map((result) => leftOf(result, showsCalls ? result.call : undefined)),
    unhandled: findings.unhandled.slice(0, UNHANDLED_LISTED),
    heldBack: summary.passedThrough
      .filter(({ name }) => !isAmong(listedElsewhere, name))
      .map(({ name, results, bytes }) => ({ name, results, bytes })),
    outOfReach: findings.outOfReach,
    skipped: { ...findings.skipped, alreadyFiltered: alreadyFilteredIn(summary) },
  };
}
