/** Whether an edit saves more than its marker costs. */
import type { Lines } from "../lines/lines.ts";
import { type Cut, type Edit, type PrefixHoist, takesWholeLines } from "../model/edits.ts";
import { foldMarker, noteMarker, omissionMarker, PREFIX_END, prefixMarker } from "../model/markers.ts";
import { actOf } from "../model/permissions.ts";
import { type Granted, groupOmissions } from "../model/plan.ts";
import { pairsOf } from "../model/spans.ts";
import { estimateTokens } from "../model/tokens.ts";
import type { LineRange } from "../model/types.ts";

/** A marker must save this many tokens, or the lines are easier to read than it is. */
export const MIN_GAIN = 4;
/** No token is longer, so a longer text need not be counted. */
const LONGEST_TOKEN = 64;

export function payingEdits(lines: Lines, edits: readonly Granted<Edit>[]): Granted<Edit>[] {
  const pays = ({ from, to }: LineRange, marker: string): boolean => {
    const cost = estimateTokens(marker) + MIN_GAIN;
    const [start, end] = [lines.start(from), lines.start(to)];
    return end - start > LONGEST_TOKEN * cost || estimateTokens(lines.source, start, end) >= cost;
  };
  const paying = groupOmissions(edits).flatMap((item): Granted<Edit>[] => {
    if (item.kind === "omission") return pays(item, omissionMarker(item)) ? item.parts : [];
    return item.kind !== "fold" || pays(item, foldMarker(item)) ? [item] : [];
  });
  return withoutUnpaidCuts(lines, paying);
}

export const isCut = (edit: Edit): edit is Cut => actOf(edit) === "cut";

/** Cuts with the same reason share a marker, and so pay for it together. */
function withoutUnpaidCuts(lines: Lines, edits: Granted<Edit>[]): Granted<Edit>[] {
  const gains = new Map<string, number>();
  for (const cut of edits) {
    if (!isCut(cut)) continue;
    const gain = gains.get(cut.reason) ?? -estimateTokens(noteMarker({ ...cut, above: cut.from }));
    gains.set(cut.reason, gain < MIN_GAIN ? gain + tokensIn(lines, cut.spans) : gain);
  }
  return edits.filter((edit) => !isCut(edit) || (gains.get(edit.reason) ?? 0) >= MIN_GAIN);
}

function tokensIn(lines: Lines, spans: readonly number[]): number {
  let tokens = 0;
  for (const [start, end] of pairsOf(spans)) tokens += estimateTokens(lines.source, start, end);
  return tokens;
}

/** Only the lines that are still shown can pay for a prefix's markers. */
export function payingPrefixes(
  lines: Lines,
  prefixes: Granted<PrefixHoist>[],
  edits: readonly Edit[],
): Granted<PrefixHoist>[] {
  if (prefixes.length === 0) return [];
  const isShown = new Uint8Array(lines.count).fill(1);
  for (const { from, to } of edits.filter(takesWholeLines)) isShown.fill(0, from, to);
  return prefixes.filter(({ from, to, label, spans }) => {
    const shown = isShown.subarray(from, to).reduce((count, one) => count + one, 0);
    return shown * tokensIn(lines, spans.slice(0, 2)) >= estimateTokens(prefixMarker(label) + PREFIX_END) + MIN_GAIN;
  });
}
