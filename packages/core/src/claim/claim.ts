import type { Claim, Profile, ProfileInfo, ProfileInput } from "./profile.ts";

export type Granted<Kind extends Claim = Claim> = Kind & { profile: ProfileInfo };

const FREE = 0;
const REPORT = 1;
const TAKEN = 2;

/**
 * Offers the lines to each profile in turn. An edit to lines that are already taken is not granted.
 * A protection always is: if it covers an earlier edit, two profiles disagree, and the gate refuses both.
 */
export function claimLines(profiles: readonly Profile[], context: Omit<ProfileInput, "isFree" | "isOpen">): Granted[] {
  const { lines } = context;
  const states = new Uint8Array(lines.count);
  const input: ProfileInput = {
    ...context,
    isFree: (line) => states[line] === FREE,
    isOpen: (line) => states[line] === FREE || states[line] === REPORT,
  };
  const granted: Granted[] = [];
  for (const profile of profiles) {
    if (profile.hint && !profile.hint.test(lines.source)) continue;
    for (const claim of claimsOf(profile, input)) {
      if (!isAtMost(states, claim, highestStateFor(claim))) continue;
      const state = claim.kind === "report" ? REPORT : TAKEN;
      for (let line = claim.from; line < claim.to; line++) states[line] = Math.max(states[line] as number, state);
      granted.push({ ...claim, profile });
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

function highestStateFor(claim: Claim): number {
  if (claim.kind === "keep" || claim.kind === "report") return TAKEN;
  return claim.kind === "omit" && claim.noise !== "detail" ? FREE : REPORT;
}

function isAtMost(states: Uint8Array, { from, to }: Claim, limit: number): boolean {
  for (let line = from; line < to; line++) if ((states[line] as number) > limit) return false;
  return true;
}
