import type { Edit } from "../model/edits.ts";
import type { Place } from "../model/permissions.ts";
import type { Granted, Spared } from "../model/plan.ts";
import { type Claim, isProtection, type Keep, mayApply, type Profile, type ProfileInput } from "../model/profile.ts";
import type { Protection } from "../model/protection.ts";
import { everyLine } from "../model/runs.ts";
import { leavesFarTooMuch } from "./fit.ts";
import { narrow, narrowPrefix, type Placement } from "./narrow.ts";

export interface Claims {
  granted: Granted[];
  spared: Spared[];
  /** What is left cannot fit into what the runtime shows. */
  isFarTooLong: boolean;
}

/** The places besides `output` that profiles are offered. Search hits are offered apart, by `isSearchHit`. */
const EDITABLE: ReadonlySet<Place> = new Set(["report", "record", "json", "lockfile"]);

/**
 * Offers the lines to each profile in turn. An edit to lines that are already taken is not granted, and any other
 * is cut around what must stay. A profile's own protection is always granted: if it covers an earlier edit, two
 * profiles disagree, and the gate refuses both.
 */
export function claimLines(
  profiles: readonly Profile[],
  context: Omit<ProfileInput, "isUnclaimed" | "isUnedited" | "isSearchHit" | "mayBudget">,
  protection: Protection,
  maxShownBytes: number | undefined,
): Claims {
  const { lines } = context;
  const places = new Array<Place>(lines.count);
  for (let line = 0; line < lines.count; line++) places[line] = protection.placeOf(line);
  const isTaken = new Uint8Array(lines.count);
  const placeIfUntaken = (line: number): Place => (isTaken[line] === 0 ? (places[line] as Place) : "kept");
  const isUnedited = (line: number): boolean => {
    const place = placeIfUntaken(line);
    return place === "output" || EDITABLE.has(place);
  };
  const input: ProfileInput = {
    isUnclaimed: (line) => isUnedited(line) && places[line] !== "report",
    isUnedited,
    mayBudget: () => protection.canRecover && protection.isBudgeted && protection.outcome() !== "failure",
    isSearchHit: (line) => placeIfUntaken(line) === "hits",
    ...context,
  };
  const placement: Placement = { lines, protection, placeOf: (line) => places[line] as Place };
  const claims: Pick<Claims, "granted" | "spared"> = { granted: [], spared: [] };

  const grantEdit = (proposed: Edit, profile: Profile): void => {
    if (!everyLine(proposed, (line) => isTaken[line] === 0)) return;
    const { edits, spared } = narrow(proposed, placement);
    for (const edit of edits) {
      isTaken.fill(1, edit.from, edit.to);
      claims.granted.push({ profile, ...edit });
    }
    for (const range of spared) claims.spared.push({ profile, ...range });
  };
  const grantProtection = (keep: Keep, profile: Profile): void => {
    if (keep.kind === "keep") isTaken.fill(1, keep.from, keep.to);
    for (let line = keep.from; line < keep.to && keep.kind !== "keep"; line++) {
      if (places[line] === "output") places[line] = keep.kind === "quote" ? "hits" : "report";
    }
    claims.granted.push({ profile, ...keep });
  };

  for (const profile of profiles) {
    if (profile.onlyRegroups && leavesFarTooMuch(lines, claims.granted, maxShownBytes)) break;
    if (!mayApply(profile, lines)) continue;
    for (const claim of claimsOf(profile, input)) {
      if (isProtection(claim)) grantProtection(claim, profile);
      else if (claim.kind !== "prefix") grantEdit(claim, profile);
      else for (const part of narrowPrefix(claim, placement)) claims.granted.push({ profile, ...part });
    }
  }
  return { isFarTooLong: leavesFarTooMuch(lines, claims.granted, maxShownBytes), ...claims };
}

function claimsOf(profile: Profile, input: ProfileInput): Claim[] {
  try {
    const claims = [...profile.claim(input)];
    const isWithin = ({ from, to }: Claim): boolean =>
      Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from < to && to <= input.lines.count;
    const stray = claims.find((claim) => !isWithin(claim));
    if (stray) throw new RangeError(`claimed lines ${stray.from} to ${stray.to} of ${input.lines.count}`);
    return claims;
  } catch (cause) {
    throw new Error(`profile ${profile.name} failed: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
