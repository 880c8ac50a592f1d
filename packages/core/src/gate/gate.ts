import type { Lines } from "../lines/lines.ts";
import type { Plan } from "../plan/plan.ts";
import { type Circumstances, checkEdits } from "./check-edits.ts";
import { checkScan } from "./check-scan.ts";
import { checkText } from "./check-text.ts";

export interface Candidate extends Circumstances {
  original: string;
  lines: Lines;
  plan: Plan;
  /** Without the footer. */
  rendered: string;
}

/** The first way in which a candidate would cost the reader a fact or tell an untruth, if there is one. */
export function findViolation(candidate: Candidate): string | undefined {
  const { original, lines, plan, rendered } = candidate;
  return (
    checkScan(original, lines.source) ??
    checkEdits(lines, plan, candidate) ??
    checkText(original, lines, plan, rendered)
  );
}
