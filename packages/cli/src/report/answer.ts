/** "Is it worth it?", in the three lines with which `stats` and `discover` begin. */
import type { Figure } from "../page/sections.ts";
import { count, duration, figure, listOf, percent, size, tokens } from "../terminal/format.ts";
import type { InputSent } from "../transcripts/measured.ts";
import { shareOf } from "./section.ts";
import type { Savings } from "./tally.ts";

export interface Answer {
  /** It tells what tof would have done, and not what it did. */
  isReplay: boolean;
  total: Savings;
  /** What the first share is of, such as "all tool results". */
  whole: string;
  /** The records hold no tokens, so the first line gives what they do hold. */
  isInBytes?: boolean;
  /** Or why that is not known. */
  input: InputSent | string;
}

/** Each figure's first note is its line. */
export const figuresOf = (answer: Answer): Figure[] => [resultsFigure(answer), inputFigure(answer), costFigure(answer)];

function resultsFigure({ isReplay, total, whole, isInBytes }: Answer): Figure {
  const [net, all] = isInBytes ? [total.netBytes, total.bytes] : [total.netTokens, total.tokens];
  const amount = isInBytes
    ? `${size(Math.abs(net))} ${net < 0 ? "more" : "less"}`
    : `${tokens(Math.abs(net))} ${net < 0 ? "more" : "fewer"} tokens`;
  return {
    label: "Saved, of tool results",
    value: percent(net, all),
    share: shareOf(net, all),
    notes: [
      `The model ${isReplay ? "would have read" : "read"} ${amount}: ${percent(Math.abs(net), all)} of ${whole}.`,
    ],
    isChosen: true,
  };
}

function inputFigure({ input }: Answer): Figure {
  const label = "Saved, of all input tokens";
  if (typeof input === "string")
    return { label, value: "Not known", notes: [`Their share of all input tokens is not known: ${input}.`] };
  const { requests, withTof, withoutTof } = input;
  const saved = withoutTof - withTof;
  const share = percent(Math.abs(saved), withoutTof);
  const amounts = `${tokens(Math.abs(saved))} ${saved < 0 ? "on top of" : "of"} ${tokens(withoutTof)}`;
  const what = saved < 0 ? `${share} more input tokens sent` : `${share} of all input tokens sent`;
  return {
    label,
    value: percent(saved, withoutTof),
    share: shareOf(saved, withoutTof),
    notes: [`Over ${count(requests, "request")}, that is ${what} (${amounts}).`],
  };
}

function costFigure({ isReplay, total }: Answer): Figure {
  const { recoveries, reruns, failedRecoveries, readBackTokens, addedTokens, addedMs } = total;
  const calls = [
    recoveries > 0 && count(recoveries, "recovery", "recoveries"),
    reruns > 0 && count(reruns, "re-run"),
    failedRecoveries > 0 && count(failedRecoveries, "failed recovery", "failed recoveries"),
  ].filter((words) => words !== false);
  const costs = [
    calls.length > 0
      ? `${isReplay ? "about " : ""}${listOf(calls)} (${tokens(readBackTokens)} tokens)`
      : `no recovery${isReplay ? "" : " or re-run"}`,
    ...(total.lengthened > 0 ? [`${tokens(addedTokens)} tokens to show what the runtime had cut`] : []),
  ];
  return {
    label: "Cost",
    value: count(recoveries + reruns + failedRecoveries, "call"),
    notes: [`It ${isReplay ? "would have cost" : "cost"} ${costs.join(", ")}, and ${duration(addedMs)} of tof's time.`],
  };
}

/** The small print that both reports have. */
export function basisOf({ total, input }: Answer): string[] {
  const hasCost = total.readBackTokens + total.addedTokens > 0;
  if (typeof input === "string") return ["Tokens are estimates.", ...(hasCost ? ["The cost is subtracted."] : [])];
  const { furtherRequests, furtherTokens, requestsWithoutUsage } = input;
  const further = `So is the input of ${count(furtherRequests, "request")} made only for an original (${tokens(furtherTokens)} tokens).`;
  return [
    "Tokens saved are estimates; tokens sent are as the runtime recorded them.",
    ...(hasCost ? ["The cost is subtracted.", ...(furtherRequests > 0 ? [further] : [])] : []),
    ...(requestsWithoutUsage > 0
      ? [`Requests with no usable usage (${figure(requestsWithoutUsage)}) are left out.`]
      : []),
  ];
}
