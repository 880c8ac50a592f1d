/** The one table of which edit is allowed where. */
import type { Edit, Noise, PrefixHoist } from "./edits.ts";
import type { RegionKind } from "./regions.ts";

/**
 * What an edit does to the reader. `fold`, `hoist`, `renumber` and `pad` lose no text, and a `share` only what an earlier failure's report
 * shows. A `cut` takes a part
 * of a line under a marker that stands elsewhere, and a `clip` under one in its place. An omission is known by its noise.
 */
export type Act = "fold" | "share" | "hoist" | "renumber" | "pad" | "cut" | "clip" | Noise;

/**
 * What a line is: a program's ordinary `output`, a line of a `json` document, a JSON `record` of one line, part of a
 * `report` by a profile's word, `kept` by a user's rule, or a region's.
 */
export type Place = RegionKind | "output" | "json" | "record" | "report" | "kept";

const OMISSIONS: readonly Act[] = ["passing", "progress", "formatting", "boilerplate", "detail", "budget"];

const ALLOWED: Record<Place, readonly Act[]> = {
  output: ["fold", "share", "hoist", "pad", "cut", "clip", ...OMISSIONS],
  report: ["fold", "share", "hoist", "pad", "cut", "formatting", "detail"],
  record: ["fold", "share", "pad", "cut", ...OMISSIONS],
  json: ["pad", "cut"],
  hits: ["hoist", "clip", "budget"],
  lockfile: ["detail"],
  contents: ["renumber"],
  unattributed: ["renumber"],
  sensitive: [],
  kept: [],
};

export const isAllowed = (act: Act, place: Place): boolean => ALLOWED[place].includes(act);

/** Whether an act may only be done to lines that need not stay. */
export const sparesSignal = (act: Act, { isStrict }: ResultFacts): boolean =>
  act === "cut" || act === "clip" || OMISSIONS.includes(act) || (act === "fold" && isStrict);

/** What is known of the result as a whole. */
export interface ResultFacts {
  /** The model can get the original back. If it cannot, no text may go. */
  canRecover: boolean;
  /** The level is `aggressive`, or the caller asked for bounded output, and nothing was written to stderr. */
  isBudgeted: boolean;
  /** At `strict`, a line that must stay is not even folded with its repeats. */
  isStrict: boolean;
  /** The text is a log that the agent reads. Only whole lines may go from it. */
  isLog: boolean;
  /** `failure` by the exit code, the runtime's flag or the text. Exit 0 is needed for `success`, and is not enough. */
  outcome(): "success" | "failure" | "unknown";
}

/** Whether this result may have such an edit at all, wherever in it the edit lies. */
export function suits(edit: Edit | PrefixHoist, { canRecover, isBudgeted, isLog, outcome }: ResultFacts): boolean {
  if (isLog && ["prefix", "hoist", "pad", "cut"].includes(edit.kind)) return false;
  if (edit.kind === "prefix") return canRecover || !edit.hasTimestamps;
  if (edit.kind === "share") return canRecover;
  if (edit.kind !== "omit" && edit.kind !== "cut") return true;
  if (!canRecover) return false;
  const { noise } = edit;
  if (noise === "budget") return isBudgeted && outcome() !== "failure";
  return noise !== "boilerplate" || outcome() === "success";
}

export function actOf(edit: Edit): Act {
  if (edit.kind === "omit") return edit.noise;
  return edit.kind === "cut" && edit.isMarkedInPlace ? "clip" : edit.kind;
}
