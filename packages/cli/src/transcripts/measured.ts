import { addUp } from "../report/groups.ts";

/** Input tokens, summed over requests. One of the two sums is what the runtime recorded. */
export interface InputSent {
  requests: number;
  withTof: number;
  withoutTof: number;
  /** Requests that only brought an original back, and what they sent. They are part of `withTof`. */
  furtherRequests: number;
  furtherTokens: number;
  /** Their recorded usage is smaller than what they must have held, so they are in no other figure. */
  requestsWithoutUsage: number;
}

/** The context of one request. The first four add up to its size with tof. */
export interface Point {
  fixed: number;
  messages: number;
  calls: number;
  results: number;
  withoutTof: number;
}

export interface Timeline {
  /** Of its first request. */
  day: string | undefined;
  points: Point[];
}

/** A summary in whose place tof could have retired old results. */
export interface Replaceable {
  runtime: string;
  /** The share of the context that would have been left. */
  left: number;
  durationMs: number | undefined;
}

/** What the contexts of some conversations show. Plain data, so that another thread can take it. */
export interface Measured {
  input: InputSent;
  summaries: number;
  replaceable: Replaceable[];
  /** For each request that added large results: the growth in recorded tokens, over their estimate. */
  usageRatios: number[];
  longest: Timeline | undefined;
}

export const nothingMeasured = (): Measured => ({
  input: { requests: 0, withTof: 0, withoutTof: 0, furtherRequests: 0, furtherTokens: 0, requestsWithoutUsage: 0 },
  summaries: 0,
  replaceable: [],
  usageRatios: [],
  longest: undefined,
});

export function addMeasured(sums: Measured, more: Measured): void {
  addUp(sums.input, more.input);
  sums.summaries += more.summaries;
  for (const summary of more.replaceable) sums.replaceable.push(summary);
  for (const ratio of more.usageRatios) sums.usageRatios.push(ratio);
  // A line needs two points.
  if ((more.longest?.points.length ?? 0) > (sums.longest?.points.length ?? 1)) sums.longest = more.longest;
}

export const hasUsage = ({ requests, requestsWithoutUsage }: InputSent): boolean => requests > requestsWithoutUsage;
