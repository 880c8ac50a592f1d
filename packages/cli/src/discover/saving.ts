import { stripVTControlCharacters } from "node:util";
import type { DecodedResult } from "@tof/adapter-kit";
import { estimateTokens, type Filtered, LEVELS, type Level } from "@tof/core/internal";
import type { Outcome } from "@tof/pipeline";
import { dropsOf } from "@tof/pipeline";

export interface Saving {
  /** What the model would have read. */
  text: string;
  bytes: number;
  estimatedTokens: number;
  /** Each profile's part of the saving. They add up to 1. */
  shares: Map<string, number>;
}

/** What each level saves on one result, for the levels that shorten it. */
export function savingsOf({ result, cut }: DecodedResult, examined: Record<Level, Outcome>): Map<Level, Saving> {
  const before = cut?.wouldRead ?? result.stdout;
  const savings = new Map<Level, Saving>();
  let tokensBefore: number | undefined;
  let last: Saving | undefined;
  for (const level of LEVELS) {
    const { kind, verdict } = examined[level];
    if (kind !== "replaced") continue;
    tokensBefore ??= estimateTokens(before);
    if (last?.text !== verdict.text) {
      last = {
        text: verdict.text,
        bytes: Buffer.byteLength(before) - Buffer.byteLength(verdict.text),
        estimatedTokens: tokensBefore - estimateTokens(verdict.text),
        shares: sharesOf(result.stdout, verdict),
      };
    }
    savings.set(level, last);
  }
  return savings;
}

/** In proportion to the text that each profile took out. */
function sharesOf(original: string, { profiles, plan, lines }: Filtered): Map<string, number> {
  const taken = new Map(profiles.map(({ name }) => [name, 1]));
  const add = (name: string, length: number): void => {
    const sofar = taken.get(name);
    if (sofar !== undefined) taken.set(name, sofar + Math.max(0, length));
  };
  if (taken.size > 1) {
    for (const { profile, start, end } of dropsOf(plan, lines)) add(profile, end - start);
    const uncoloured = taken.has("overwritten") ? stripVTControlCharacters(original) : lines.source;
    add("colour", original.length - uncoloured.length);
    add("overwritten", uncoloured.length - lines.source.length);
  }
  const total = [...taken.values()].reduce((sum, length) => sum + length, 0);
  return new Map([...taken].map(([name, length]) => [name, length / total]));
}
