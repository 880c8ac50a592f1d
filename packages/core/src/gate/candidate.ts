import type { Lines } from "../lines/lines.ts";
import type { Plan } from "../model/plan.ts";
import type { Protection } from "../model/protection.ts";

/** A shortened text, with all that the gate needs to judge it. */
export interface Candidate {
  original: string;
  lines: Lines;
  plan: Plan;
  /** Without the footer. */
  rendered: string;
  protection: Protection;
}
