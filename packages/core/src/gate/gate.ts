import type { Candidate } from "./candidate.ts";
import { checkEdits } from "./check-edits.ts";
import { checkJson } from "./check-json.ts";
import { checkLosses } from "./check-losses.ts";
import { checkReading } from "./check-reading.ts";
import { checkScan } from "./check-scan.ts";
import { checkShares } from "./check-shares.ts";

const CHECKS = [checkScan, checkEdits, checkLosses, checkShares, checkJson, checkReading];

/** The first way in which a candidate would cost the reader a fact or tell an untruth, if there is one. */
export function findViolation(candidate: Candidate): string | undefined {
  for (const check of CHECKS) {
    const violation = check(candidate);
    if (violation) return violation;
  }
  return undefined;
}
