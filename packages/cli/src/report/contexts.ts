/** What the conversations' contexts show, apart from the answer. */
import { count, duration, figure, percent } from "../terminal/format.ts";
import type { Measured } from "../transcripts/measured.ts";
import { median, sum } from "./groups.ts";
import type { Section } from "./section.ts";

const LEAST_RATIOS = 20;

/** For the reports' JSON. */
export function factsOf({ input, summaries, replaceable, usageRatios }: Measured) {
  const timed = replaceable.flatMap(({ durationMs }) => durationMs ?? []);
  return {
    input,
    /** Tokens that the runtime recorded for each estimated one. */
    recordedPerEstimated: usageRatios.length >= LEAST_RATIOS ? median(usageRatios) : undefined,
    summaries: {
      all: summaries,
      replaceable: replaceable.length,
      /** Of the replaceable ones: how many the runtime timed, and what those took. */
      timed: timed.length,
      tookMs: sum(timed, (ms) => ms),
      medianLeft: median(replaceable.map(({ left }) => left)),
    },
  };
}

export function describeEstimate(measured: Measured): string[] {
  const ratio = factsOf(measured).recordedPerEstimated;
  return ratio ? [`Here the runtime counted ${ratio.toFixed(2)} tokens for each estimated one.`] : [];
}

export function describeSummaries(measured: Measured): Section {
  const { all, replaceable, timed, tookMs, medianLeft = 0 } = factsOf(measured).summaries;
  const heading = "Summaries of a full context";
  if (all === 0) return { heading };
  const summaries = count(all, "summary", "summaries");
  if (replaceable === 0)
    return { heading, text: [`The runtime wrote ${summaries}. Retiring old results would have replaced none.`] };
  const those = timed < replaceable ? `The ${figure(timed)} that the runtime timed` : timed === 1 ? "It" : "They";
  return {
    heading,
    text: [
      [
        `Retiring old results would have replaced ${figure(replaceable)} of ${summaries}, and kept every message.`,
        timed > 0 ? `${those} took ${duration(tookMs)}.` : "The runtime did not record their time.",
        `About ${percent(medianLeft, 1, 0)} of the context would have been left${replaceable > 1 ? " (the median)" : ""}.`,
      ].join(" "),
    ],
  };
}
