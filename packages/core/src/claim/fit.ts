import type { Lines } from "../lines/lines.ts";
import { takesWholeLines } from "../model/edits.ts";
import { type Claim, isProtection } from "../model/profile.ts";
import { pairsOf } from "../model/spans.ts";

/** Regrouping leaves more than a sixteenth of a text. */
const BEST_REGROUPING = 16;
/** Below this length, trying costs too little to be worth saving. */
const MIN_LENGTH = 512 * 1024;

/** Whether these claims leave so much that the runtime could not show it, however it were regrouped. */
export function leavesFarTooMuch(lines: Lines, claims: readonly Claim[], maxShownBytes: number | undefined): boolean {
  const limit = Math.max(MIN_LENGTH, BEST_REGROUPING * (maxShownBytes ?? Number.POSITIVE_INFINITY));
  let left = lines.source.length;
  if (left <= limit) return false;
  for (const claim of claims) {
    if (isProtection(claim) || claim.kind === "prefix") continue;
    if (takesWholeLines(claim)) left -= lines.start(claim.to) - lines.start(claim.from);
    if (claim.kind === "cut") for (const [start, end] of pairsOf(claim.spans)) left -= end - start;
  }
  return left > limit;
}
