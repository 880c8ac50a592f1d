import { foldersUpFrom, type Host, projectHash, projectOf, type RecordedMetric } from "@tof/pipeline";
import { workingFolder } from "../input/working-folder.ts";
import { sum } from "../report/groups.ts";
import { Largest, type Left, leftOf } from "../report/largest.ts";
import { isGoingBack, type Summary, Tally, UNKNOWN_PROJECT } from "../report/tally.ts";
import type { Measured } from "../transcripts/measured.ts";
import type { Scope } from "../transcripts/walk.ts";
import { type Part, type Read, toCount } from "./counted.ts";
import { findInTranscripts } from "./transcripts.ts";
import { whatTheModelRead } from "./what-was-read.ts";

export interface Retirement {
  retirements: number;
  results: number;
  freedTokens: number;
  recoveries: number;
  readBackTokens: number;
}

/** All that `tof stats` knows. */
export interface Stats {
  from: string | undefined;
  to: string | undefined;
  filtered: Summary;
  observed: Summary;
  manual: Summary;
  retirement: Retirement;
  measured: Measured;
  /** Of the filtered results that tof changed: how many the transcripts hold. */
  foundInTranscripts: number;
  largest: Left[];
  /** Results that were recorded without tokens. */
  inBytesOnly: number;
  /** The runtimes of which tof has seen no result but the shell's. */
  shellOnly: string[];
  unhandledShellTokens: number;
  /** Results that the scope leaves out, and those of them whose project is not recorded. */
  outOfScope: number;
  withoutProject: number;
}

export async function gatherStats(
  metrics: readonly RecordedMetric[],
  scope: Omit<Scope, "sources">,
  host: Host,
): Promise<Stats> {
  const all = toCount(whatTheModelRead(metrics));
  const recent = all.filter(({ time }) => time >= (scope.since ?? Number.NEGATIVE_INFINITY));
  const wanted = scope.project === undefined ? undefined : projectHash(scope.project);
  const reads = recent.filter(({ project }) => project === (wanted ?? project)).sort((a, b) => a.time - b.time);
  const partOf = (part: Part): Read[] => reads.filter((read) => read.part === part);
  const results = partOf("filtered").filter((read) => !isGoingBack(read));
  const largest = new Largest<Read>();
  for (const read of results) largest.offer(read);

  const { measured, calls, folders, retiredAt } = await findInTranscripts(results, largest.items, scope, host);
  for (const read of partOf("filtered").filter(isGoingBack))
    if (read.time >= (retiredAt.get(read.handle ?? "") ?? Number.POSITIVE_INFINITY)) read.part = "retirement";
  const nameOf = projectNames([...folders, workingFolder(), scope.project]);
  const summarise = (part: readonly Read[]): Summary => {
    const tally = new Tally();
    for (const read of part) tally.add({ ...read, project: nameOf(read.project) });
    return tally.summary();
  };
  const isoOf = (read: Read | undefined): string | undefined => read && new Date(read.time).toISOString();
  const beyondShell = new Set(results.filter(({ kind }) => kind !== "shell").map(({ runtime }) => runtime));
  const isUnhandled = ({ kind, reason }: Read): boolean =>
    kind === "shell" && (reason === "no-noise" || reason === "too-small");
  return {
    from: isoOf(reads[0]),
    to: isoOf(reads.at(-1)),
    filtered: summarise(partOf("filtered")),
    observed: summarise(partOf("observed")),
    manual: summarise(partOf("manual")),
    retirement: retirementOf(partOf("retirement")),
    measured,
    foundInTranscripts: [...calls.keys()].filter(({ outcome }) => outcome === "replaced").length,
    largest: largest.items.map((read) => leftOf(read, calls.get(read))),
    inBytesOnly: results.filter(({ isInBytes }) => isInBytes).length,
    shellOnly: [...new Set(results.map(({ runtime }) => runtime))].filter((name) => !beyondShell.has(name)),
    unhandledShellTokens: sum(results.filter(isUnhandled), ({ tokensIn }) => tokensIn),
    outOfScope: all.length - reads.length,
    withoutProject: wanted ? recent.filter(({ project }) => project === UNKNOWN_PROJECT).length : 0,
  };
}

/** A hash gets its name from a folder that is known otherwise. A repository may be gone, so every parent is tried. */
function projectNames(folders: readonly (string | undefined)[]): (hash: string) => string {
  const known = new Set(folders.flatMap((folder) => (folder ? [projectOf(folder), ...foldersUpFrom(folder)] : [])));
  const names = new Map([...known].map((folder) => [projectHash(folder), folder]));
  return (hash) => names.get(hash) ?? (hash === UNKNOWN_PROJECT ? hash : `(project ${hash.slice(-6)})`);
}

function retirementOf(reads: readonly Read[]): Retirement {
  const retirements = reads.filter(({ outcome }) => outcome === "retired");
  const recoveries = reads.filter(isGoingBack);
  return {
    retirements: retirements.length,
    results: sum(retirements, ({ results = 0 }) => results),
    freedTokens: sum(retirements, ({ tokensIn, tokensOut }) => tokensIn - tokensOut),
    recoveries: recoveries.length,
    readBackTokens: sum(recoveries, ({ tokensOut }) => tokensOut),
  };
}
