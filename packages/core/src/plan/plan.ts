import type { Granted } from "../claim/claim.ts";
import type { Keep } from "../claim/profile.ts";
import { foldMarker, omissionMarker } from "../render/markers.ts";
import type { Lines } from "../scan/lines.ts";
import { estimateTokens } from "../tokens.ts";
import type { Edit, Omit } from "./edits.ts";

/** What will be done to an output, as data. */
export interface Plan {
  /** In the order of their first lines. */
  edits: Granted<Edit>[];
  protections: Granted<Keep>[];
}

/** A marker must save this many tokens, or the lines are easier to read than it is. */
const MIN_GAIN = 4;

/** Puts the granted claims in order, and leaves out edits that would cost more than they save. */
export function planEdits(lines: Lines, claims: readonly Granted[], mayHaveFailed: boolean): Plan {
  const protections: Granted<Keep>[] = [];
  const proposed: Granted<Edit>[] = [];
  for (const claim of claims) {
    if (isProtection(claim)) protections.push(claim);
    else if (!(mayHaveFailed && claim.kind === "omit" && claim.noise === "boilerplate")) proposed.push(claim);
  }
  proposed.sort((a, b) => a.from - b.from);

  const pays = (from: number, to: number, marker: string): boolean => {
    const cost = estimateTokens(marker) + MIN_GAIN;
    const [start, end] = [lines.start(from), lines.start(to)];
    return end - start > 64 * cost || estimateTokens(lines.source, start, end) >= cost;
  };
  const edits = groupOmissions(proposed).flatMap((item): Granted<Edit>[] => {
    if ("parts" in item) return pays(item.from, item.to, omissionMarker(item)) ? item.parts : [];
    return item.kind !== "fold" || pays(item.from, item.to, foldMarker(item)) ? [item] : [];
  });
  return { edits, protections };
}

const isProtection = (claim: Granted): claim is Granted<Keep> => claim.kind === "keep" || claim.kind === "report";

/** Adjacent omissions, which share one marker. */
export interface Omission {
  kind: "omission";
  from: number;
  to: number;
  parts: Granted<Omit>[];
}

export function groupOmissions(edits: readonly Granted<Edit>[]): (Omission | Granted<Exclude<Edit, Omit>>)[] {
  const grouped: (Omission | Granted<Exclude<Edit, Omit>>)[] = [];
  let open: Omission | undefined;
  for (const edit of edits) {
    if (edit.kind !== "omit") grouped.push(edit);
    else if (open?.to === edit.from) {
      open.to = edit.to;
      open.parts.push(edit);
    } else {
      open = { kind: "omission", from: edit.from, to: edit.to, parts: [edit] };
      grouped.push(open);
    }
  }
  return grouped;
}
