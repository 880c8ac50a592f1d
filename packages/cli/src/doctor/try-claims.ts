import { CLAIMS, type Claim, type HookAdapter, type Probed, type Rig } from "@tof/adapter-kit";
import { messageOf, type Outcome, type PassReason } from "@tof/pipeline";
import { explain } from "../terminal/explanations.ts";
import { CLAIM_SAMPLES } from "./claim-samples.ts";
import { footerIn, takeOutcome } from "./probe-outcome.ts";

/** The reasons for passing that no setting of the user's can explain. */
const FAULTS: readonly PassReason[] = ["always-passes", "violation", "exception", "timeout", "store-failed"];

/** The titles of the samples. */
export interface TriedClaims {
  shortened: string[];
  passed: string[];
}

/** Whether the model would read a shorter text. Throws if the hook is at fault. */
async function isShortened(claim: Claim, outcome: Outcome, { shown, follow }: Probed): Promise<boolean> {
  if (outcome.kind === "untouched") {
    if (FAULTS.includes(outcome.reason)) throw new Error(explain(outcome.reason, outcome.detail));
    return false;
  }
  if (shown !== outcome.text) throw new Error("the hook's answer holds no valid replacement");
  if (outcome.handle) {
    const footer = footerIn(outcome.text);
    const original = footer && String(await follow(footer));
    // A read's lines have the runtime's numbers in front.
    const lines = CLAIM_SAMPLES[claim].output.trimEnd().split("\n");
    if (!lines.every((line) => original?.includes(line))) throw new Error("the footer did not lead to the original");
  }
  return true;
}

/** Sends a sample of each kind that the adapter claims through the installed hook. */
export async function tryClaims(
  { claims = {}, probeClaim }: HookAdapter,
  rig: Rig,
  { session, report }: { session: string; report: string },
): Promise<TriedClaims> {
  const tried: TriedClaims = { shortened: [], passed: [] };
  if (!probeClaim) return tried;
  for (const claim of CLAIMS.filter((each) => claims[each])) {
    const { title, ...sample } = CLAIM_SAMPLES[claim];
    try {
      const probed = await probeClaim({ ...sample, claim, session, cwd: process.cwd() }, rig);
      tried[(await isShortened(claim, takeOutcome(report), probed)) ? "shortened" : "passed"].push(title);
    } catch (error) {
      throw new Error(`with a sample of ${title}, ${messageOf(error)}`);
    }
  }
  return tried;
}
