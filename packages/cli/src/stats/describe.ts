import { type Answer, basisOf, figuresOf } from "../report/answer.ts";
import { describeEstimate, describeSummaries } from "../report/contexts.ts";
import { describeLargest } from "../report/largest.ts";
import type { Section, Step } from "../report/section.ts";
import type { Report } from "../report/show.ts";
import { type Audience, describeGroups, describePassed } from "../report/tables.ts";
import type { Savings, Summary } from "../report/tally.ts";
import { period } from "../report/time.ts";
import { count, figure, listOf, percent, size, tokens } from "../terminal/format.ts";
import { hasUsage } from "../transcripts/measured.ts";
import { BYTES_PER_TOKEN } from "./counted.ts";
import type { Retirement, Stats } from "./figures.ts";

/** @param steps What would help. */
export function describeStats(stats: Stats, audience: Audience, steps: Step[]): Report {
  const { filtered, observed, measured, from, to } = stats;
  const when = from && to ? ` ${period(from, to)}` : "";
  const report = { command: "stats", title: `What tof saved${when}` };
  const apart = [
    describeRetirement(stats.retirement),
    describeSummaries(measured),
    describeObserved(observed.total),
    describeManual(stats.manual.total),
  ];
  if (filtered.total.results === 0) {
    const detailsOf = (summary: Summary): Section[] => [
      ...describeGroups(summary, audience),
      describePassed(summary, audience),
    ];
    const details =
      observed.total.results > 0
        ? detailsOf(observed).map((section) => ({ ...section, heading: `${section.heading}, observed` }))
        : detailsOf(stats.manual);
    const sections = [describeOnlyCalls(filtered.total), ...apart, ...details];
    return { ...report, figures: [], smallPrint: [], sections };
  }
  const answer = answerOf(stats);
  const { results, shortened } = filtered.total;
  return {
    ...report,
    figures: figuresOf(answer),
    smallPrint: [
      `tof shortened ${figure(shortened)} of ${count(results, "result")}${when}.`,
      ...basisOf(answer),
      ...describeEstimate(measured),
      ...describeGaps(stats, answer),
    ],
    timeline: typeof answer.input === "string" ? undefined : measured.longest,
    sections: [
      ...describeGroups(filtered, audience),
      describeLargest(stats.largest),
      describePassed(filtered, audience),
      ...apart,
      { heading: "What would help", steps },
    ],
  };
}

const changedIn = ({ shortened, lengthened }: Savings): number => shortened + lengthened;

function answerOf(stats: Stats): Answer {
  const { total } = stats.filtered;
  return {
    isReplay: false,
    total,
    whole: stats.shellOnly.length > 0 ? "the tool results that tof saw" : "all tool results",
    isInBytes: stats.inBytesOnly === total.results,
    input: inputOf(stats),
  };
}

function inputOf({ measured: { input }, foundInTranscripts, filtered }: Stats): Answer["input"] {
  const isMissing = foundInTranscripts === 0 && (changedIn(filtered.total) > 0 || input.requests === 0);
  if (isMissing) return "no transcript holds them";
  return hasUsage(input) ? input : "the transcripts record no usable usage";
}

/** Where the figures rest on less than they seem to. */
function describeGaps({ filtered: { total }, ...stats }: Stats, { input }: Answer): string[] {
  const { foundInTranscripts, inBytesOnly, shellOnly, withoutProject } = stats;
  const isPartlyFound = typeof input !== "string" && foundInTranscripts < changedIn(total);
  return [
    isPartlyFound &&
      `The second line rests on the ${figure(foundInTranscripts)} of ${count(changedIn(total), "changed result")} that transcripts still hold.`,
    inBytesOnly > 0 &&
      `An earlier tof recorded ${count(inBytesOnly, "result")} in bytes only; ${BYTES_PER_TOKEN} bytes count as a token there.`,
    shellOnly.length > 0 && `From ${listOf(shellOnly.map((name) => `"${name}"`))}, tof has seen only shell output.`,
    total.unseenBytes > 0 &&
      `Recoveries printed ${size(total.unseenBytes)} more that tof did not see reach the model, as when they are piped to tail; that is not subtracted.`,
    withoutProject > 0 && `Older results that name no project (${figure(withoutProject)}) are left out.`,
  ].filter((sentence) => sentence !== false);
}

const recoveriesOf = (calls: number, readBackTokens: number): string =>
  calls === 0
    ? "No recovery followed."
    : `${count(calls, "recovery", "recoveries")} followed, of ${tokens(readBackTokens)} tokens.`;

function describeRetirement({ retirements, results, freedTokens, recoveries, readBackTokens }: Retirement): Section {
  const retired = `${count(retirements, "retirement")} took ${count(results, "old result")} out of the context, and freed ${tokens(freedTokens)} tokens.`;
  return {
    heading: "Retirement, counted apart",
    text: retirements + recoveries > 0 ? [`${retired} ${recoveriesOf(recoveries, readBackTokens)}`] : [],
  };
}

const savingOf = (total: Savings): string =>
  `${figure(total.shortened)} of ${count(total.results, "result")}, by ${tokens(total.savedTokens)} tokens: ${percent(total.savedTokens, total.tokens)} of them`;

const describeObserved = (total: Savings): Section => ({
  heading: "Observed only",
  text:
    total.results > 0
      ? [
          `In observe mode the model read everything, so nothing was saved. tof would have shortened ${savingOf(total)}.`,
        ]
      : [],
});

const describeManual = (total: Savings): Section => ({
  heading: "Piped to tof filter, counted apart",
  text:
    total.results + total.recoveries > 0
      ? [
          `tof cannot know who read these. It shortened ${savingOf(total)}. ${recoveriesOf(total.recoveries, total.readBackTokens)}`,
        ]
      : [],
});

/** For a period with calls for originals, and no result. */
function describeOnlyCalls({ recoveries, reruns, failedRecoveries }: Savings): Section {
  const calls = recoveries + reruns + failedRecoveries;
  const failed = failedRecoveries > 0 ? `, and in ${figure(failedRecoveries)} of them did not get it` : "";
  return {
    heading: "No result was filtered",
    text: calls > 0 ? [`The agent asked for an earlier original in ${count(calls, "call")}${failed}.`] : [],
  };
}
