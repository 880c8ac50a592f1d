import { type Claim, mayApply, type Profile, type ProfileInfo, type ProfileInput } from "../model/profile.ts";
import type { Region } from "../model/regions.ts";

export type Granted<Kind extends Claim = Claim> = Kind & { profile: ProfileInfo };

const FREE = 0;
const QUOTE = 1;
const REPORT = 2;
const TAKEN = 3;

const STATE_AFTER: Partial<Record<Claim["kind"], number>> = { prefix: FREE, quote: QUOTE, report: REPORT };

/**
 * Offers the lines to each profile in turn. An edit to lines that are already taken is not granted.
 * A protection always is: if it covers an earlier edit, two profiles disagree, and the gate refuses both.
 */
export function claimLines(
  profiles: readonly Profile[],
  context: Omit<ProfileInput, "isFree" | "isOpen" | "isQuoted">,
  regions: readonly Region[],
): Granted[] {
  const { lines } = context;
  const states = new Uint8Array(lines.count);
  for (const { from, to, kind } of regions) {
    if (kind === "hits") states.fill(QUOTE, from, to);
    else if (kind !== "lockfile") states.fill(TAKEN, from, to);
  }
  const input: ProfileInput = {
    ...context,
    isFree: (line) => states[line] === FREE,
    isOpen: (line) => states[line] === FREE || states[line] === REPORT,
    isQuoted: (line) => states[line] === QUOTE,
  };
  const granted: Granted[] = [];
  for (const profile of profiles) {
    if (!mayApply(profile, lines)) continue;
    for (const claim of claimsOf(profile, input)) {
      if (!isGrantable(claim, states)) continue;
      const state = STATE_AFTER[claim.kind] ?? TAKEN;
      for (let line = claim.from; line < claim.to; line++) states[line] = Math.max(states[line] as number, state);
      granted.push(Object.assign(claim, { profile }));
    }
  }
  return granted;
}

function claimsOf(profile: Profile, input: ProfileInput): Claim[] {
  try {
    const claims = [...profile.claim(input)];
    const stray = claims.find(({ from, to }) => !(from >= 0 && from < to && to <= input.lines.count));
    if (stray) throw new RangeError(`claimed lines ${stray.from} to ${stray.to} of ${input.lines.count}`);
    return claims;
  } catch (cause) {
    throw new Error(`profile ${profile.name} failed: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

function isGrantable(claim: Claim, states: Uint8Array): boolean {
  if (claim.kind !== "omit" && claim.kind !== "fold" && claim.kind !== "hoist" && claim.kind !== "trim") return true;
  const noise = "noise" in claim ? claim.noise : undefined;
  const mayTakeQuote = claim.kind === "hoist" || noise === "budget";
  const mayTakeReport = noise === undefined || noise === "detail" || noise === "formatting";
  for (let line = claim.from; line < claim.to; line++) {
    const state = states[line];
    if (state === TAKEN || (state === QUOTE && !mayTakeQuote) || (state === REPORT && !mayTakeReport)) return false;
  }
  return true;
}
