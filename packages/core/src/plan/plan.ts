import type { Granted } from "../claim/claim.ts";
import type { Lines } from "../lines/lines.ts";
import type { Edit, Omit, PrefixHoist } from "../model/edits.ts";
import { foldMarker, omissionMarker, PREFIX_END, prefixMarker, trimMarker } from "../model/markers.ts";
import type { Keep } from "../model/profile.ts";
import { estimateTokens } from "../model/tokens.ts";

/** What will be done to an output, as data. */
export interface Plan {
  /** In the order of their first lines. */
  edits: Granted<Edit>[];
  prefixes: Granted<PrefixHoist>[];
  protections: Granted<Keep>[];
}

/** A marker must save this many tokens, or the lines are easier to read than it is. */
const MIN_GAIN = 4;

/** Puts the granted claims in order, and leaves out edits that would cost more than they save. */
export function planEdits(lines: Lines, claims: readonly Granted[], mayHaveFailed: boolean): Plan {
  const protections: Granted<Keep>[] = [];
  const proposed: Granted<Edit>[] = [];
  const prefixes: Granted<PrefixHoist>[] = [];
  for (const claim of claims) {
    if (isProtection(claim)) protections.push(claim);
    else if (claim.kind === "prefix") prefixes.push(claim);
    else if (!(mayHaveFailed && "noise" in claim && claim.noise === "boilerplate")) proposed.push(claim);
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
  const paying = withoutUnpaidTrims(lines, edits);
  return { edits: paying, prefixes: fitPrefixes(lines, prefixes, paying), protections };
}

/** Trims with the same reason share a marker, and so pay for it together. */
function withoutUnpaidTrims(lines: Lines, edits: Granted<Edit>[]): Granted<Edit>[] {
  const gains = new Map<string, number>();
  for (const edit of edits) {
    if (edit.kind !== "trim" || !edit.reason) continue;
    const gain = gains.get(edit.reason) ?? -estimateTokens(trimMarker(edit.reason, edit));
    gains.set(edit.reason, gain < MIN_GAIN ? gain + tokensIn(lines, edit.spans) : gain);
  }
  return edits.filter((edit) => edit.kind !== "trim" || !edit.reason || (gains.get(edit.reason) ?? 0) >= MIN_GAIN);
}

function tokensIn(lines: Lines, spans: readonly number[]): number {
  let tokens = 0;
  for (let at = 0; at < spans.length; at += 2) tokens += estimateTokens(lines.source, spans[at], spans[at + 1]);
  return tokens;
}

/** Narrows each prefix to the lines that are still shown, which alone can pay for its markers. */
function fitPrefixes(lines: Lines, prefixes: Granted<PrefixHoist>[], edits: readonly Edit[]): Granted<PrefixHoist>[] {
  if (prefixes.length === 0) return [];
  const isGone = new Uint8Array(lines.count);
  for (const { kind, from, to } of edits) if (kind === "omit" || kind === "fold") isGone.fill(1, from, to);
  return prefixes.flatMap((prefix) => {
    const own = isGone.subarray(prefix.from, prefix.to);
    const [first, last] = [own.indexOf(0), own.lastIndexOf(0)];
    const shown = own.reduce((count, gone) => count + 1 - gone, 0);
    const gain = shown * tokensIn(lines, prefix.spans.slice(0, 2));
    if (gain < estimateTokens(prefixMarker(prefix) + PREFIX_END) + MIN_GAIN) return [];
    return [
      {
        ...prefix,
        from: prefix.from + first,
        to: prefix.from + last + 1,
        spans: prefix.spans.slice(2 * first, 2 * last + 2),
      },
    ];
  });
}

const isProtection = (claim: Granted): claim is Granted<Keep> =>
  claim.kind === "keep" || claim.kind === "report" || claim.kind === "quote";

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
