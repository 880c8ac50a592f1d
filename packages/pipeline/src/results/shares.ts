import { stripVTControlCharacters } from "node:util";
import type { Filtered } from "@tof/core";
import type { Metric } from "../metrics.ts";
import { dropsOf } from "./drops.ts";

/** The profiles that shortened a result, each with its part of the text that was taken out. */
export function withShares(original: string, { profiles, plan, lines }: Filtered): Metric["profiles"] {
  if (profiles.length < 2) return profiles;
  const taken = new Map(profiles.map(({ name }) => [name, 0]));
  const add = (name: string, length: number): void => {
    const sofar = taken.get(name);
    if (sofar !== undefined) taken.set(name, sofar + Math.max(0, length));
  };
  for (const { profile, start, end } of dropsOf(plan, lines)) add(profile, end - start);
  // These two work before the plan, as the output is scanned.
  const uncoloured = taken.has("overwritten") ? stripVTControlCharacters(original) : lines.source;
  add("colour", original.length - uncoloured.length);
  add("overwritten", uncoloured.length - lines.source.length);

  const total = [...taken.values()].reduce((sum, length) => sum + length, 0);
  if (total === 0) return profiles;
  const shareOf = (name: string): number => Number(((taken.get(name) ?? 0) / total).toFixed(6));
  return profiles.map(({ name, version }) => ({ name, version, share: shareOf(name) }));
}
