/** The one table of which edit is allowed where. */
import type { Edit, Noise } from "./edits.ts";
import type { RegionKind } from "./regions.ts";

/**
 * What an edit does to the reader. `fold`, `hoist`, `refer`, `renumber` and `pad` lose no text. A `cut` takes a part
 * of a line under a marker that stands elsewhere, and a `clip` under one in its place. An omission is known by its noise.
 */
export type Act = "fold" | "hoist" | "refer" | "renumber" | "pad" | "cut" | "clip" | Noise;

/**
 * What a line is: a program's ordinary `output`, a line of a `json` document, a JSON `record` of one line, part of a
 * `report` by a profile's word, `kept` by a user's rule, or a region's.
 */
export type Place = RegionKind | "output" | "json" | "record" | "report" | "kept";

const OMISSIONS: readonly Act[] = ["passing", "progress", "formatting", "boilerplate", "detail", "budget"];

const ALLOWED: Record<Place, readonly Act[]> = {
  output: ["fold", "hoist", "refer", "renumber", "pad", "cut", "clip", ...OMISSIONS],
  report: ["fold", "hoist", "pad", "cut", "formatting", "detail"],
  record: ["fold", "refer", "pad", "cut", ...OMISSIONS],
  json: ["pad", "cut"],
  hits: ["hoist", "clip", "budget"],
  lockfile: ["refer", "detail"],
  contents: ["refer", "renumber"],
  unattributed: ["refer", "renumber"],
  sensitive: [],
  kept: [],
};

export const isAllowed = (act: Act, place: Place): boolean => ALLOWED[place].includes(act);

/** Whether an act may only be done to lines that need not stay. */
export const sparesSignal = (act: Act, { isStrict }: Circumstances): boolean =>
  act === "cut" || act === "clip" || OMISSIONS.includes(act) || (act === "fold" && isStrict);

/** What is known of the result as a whole. */
export interface Circumstances {
  /** The level is `aggressive`, or the caller's reader asked for bounded output. */
  isBudgeted: boolean;
  /** At `strict`, a line that must stay is not even folded with its repeats. */
  isStrict: boolean;
  /** `failure` by the exit code, the runtime's flag or the text. Exit 0 is needed for `success`, and is not enough. */
  outcome(): "success" | "failure" | "unknown";
}

export function suits(edit: Edit, { isBudgeted, outcome }: Circumstances): boolean {
  const noise = "noise" in edit ? edit.noise : undefined;
  if (noise === "budget") return isBudgeted && outcome() !== "failure";
  return noise !== "boilerplate" || outcome() === "success";
}

export function actOf(edit: Edit): Act {
  if (edit.kind === "omit") return edit.noise;
  return edit.kind === "cut" && edit.isMarkedInPlace ? "clip" : edit.kind;
}
