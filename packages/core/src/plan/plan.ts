import type { Lines } from "../lines/lines.ts";
import type { Edit, PrefixHoist } from "../model/edits.ts";
import type { EditPlan, Granted } from "../model/plan.ts";
import { isProtection, type Keep } from "../model/profile.ts";
import type { Protection } from "../model/protection.ts";
import { planBlocks } from "./blocks.ts";
import { planNotes } from "./notes.ts";
import { payingEdits, payingPrefixes } from "./pays.ts";
import { readableEdits } from "./readable.ts";

/** Puts the granted claims in order, and leaves out those that cost more than they save or that no marker can tell. */
export function planEdits(lines: Lines, claims: readonly Granted[], protection: Protection): EditPlan {
  const protections: Granted<Keep>[] = [];
  const proposed: Granted<Edit>[] = [];
  const proposedPrefixes: Granted<PrefixHoist>[] = [];
  for (const claim of claims) {
    if (isProtection(claim)) protections.push(claim);
    else if (claim.kind === "prefix") proposedPrefixes.push(claim);
    else proposed.push(claim);
  }
  const paying = payingEdits(lines, proposed.sort(byFirstLine));
  const prefixes = payingPrefixes(lines, proposedPrefixes.sort(byFirstLine), paying);
  const { edits, blocks } = planBlocks(lines, readableEdits(lines, paying, prefixes), prefixes);
  return { edits, prefixes, protections, blocks, notes: planNotes(edits, prefixes, protection) };
}

const byFirstLine = (a: Granted, b: Granted): number => a.from - b.from;
