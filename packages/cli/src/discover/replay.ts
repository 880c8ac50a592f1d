import { stripVTControlCharacters } from "node:util";
import type { DecodedResult } from "@tof/adapter-kit";
import { estimateTokens, type Filtered, filter, type Level, type Settings } from "@tof/core";
import { bestEffort, type PassReason } from "@tof/pipeline";
import { dropsOf } from "../report/drops.ts";
import { PLACEHOLDER_RECOVER_COMMAND } from "../report/footer.ts";

export interface Saving {
  /** What the model would have read. */
  text: string;
  bytes: number;
  estimatedTokens: number;
  /** Each profile's part of the saving. They add up to 1. */
  shares: Map<string, number>;
}

/** Gives the function that tells what the hook would have made of a result at some level. It stores nothing. */
export function replayOf(shell: DecodedResult, settings: Settings): (level: Level) => Saving | PassReason {
  const { result, cut, maxShownBytes } = shell;
  const stdout = cut ? bestEffort(() => cut.readWhole(settings.maxInputBytes)) : result.stdout;
  const before = cut?.wouldRead ?? result.stdout;
  return (level) => {
    if (stdout === undefined) return "whole-unavailable";
    const verdict = filter(
      { ...result, stdout },
      {
        settings: { ...settings, level },
        recoverCommand: PLACEHOLDER_RECOVER_COMMAND,
        wouldRead: cut?.wouldRead,
        maxShownBytes,
      },
    );
    if (verdict.kind === "untouched") return verdict.reason;
    return {
      text: verdict.text,
      bytes: Buffer.byteLength(before) - Buffer.byteLength(verdict.text),
      estimatedTokens: estimateTokens(before) - estimateTokens(verdict.text),
      shares: sharesOf(stdout, verdict),
    };
  };
}

/** In proportion to the text that each profile took out. */
function sharesOf(original: string, { profiles, plan, lines }: Filtered): Map<string, number> {
  const taken = new Map(profiles.map(({ name }) => [name, 1]));
  const add = (name: string, length: number): void => {
    const sofar = taken.get(name);
    if (sofar !== undefined) taken.set(name, sofar + Math.max(0, length));
  };
  for (const { profile, start, end } of dropsOf(plan, lines)) add(profile, end - start);
  const uncoloured = taken.has("overwritten") ? stripVTControlCharacters(original) : lines.source;
  add("colour", original.length - uncoloured.length);
  add("overwritten", uncoloured.length - lines.source.length);
  const total = [...taken.values()].reduce((sum, length) => sum + length, 0);
  return new Map([...taken].map(([name, length]) => [name, length / total]));
}
