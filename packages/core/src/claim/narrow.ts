import type { Lines } from "../lines/lines.ts";
import { type Cut, type Edit, hasSpans, type Pad, type PrefixHoist } from "../model/edits.ts";
import { type Act, actOf, isAllowed, type Place, sparesSignal, suits } from "../model/permissions.ts";
import type { Protection } from "../model/protection.ts";
import { everyLine, runsOf } from "../model/runs.ts";
import { pairsOf } from "../model/spans.ts";
import { isHeading, isTaskLabel } from "../model/splits.ts";
import type { LineRange } from "../model/types.ts";

/** What is known of the lines on which an edit lies. */
export interface Placement {
  lines: Lines;
  protection: Protection;
  /** With what earlier profiles have said of the line. */
  placeOf(line: number): Place;
}

export interface Narrowed {
  edits: Edit[];
  /** The lines that would have lost text, and may not. */
  spared: LineRange[];
}

/** Cuts an edit around the lines that it may not touch, so that one error among the noise keeps only its own line. */
export function narrow(edit: Edit, placement: Placement): Narrowed {
  const { protection, placeOf } = placement;
  if (!suits(edit, protection)) return { edits: [], spared: [] };
  const act = actOf(edit);
  const mayGo = (line: number): boolean =>
    isAllowed(act, placeOf(line)) && !(sparesSignal(act, protection) && protection.mustStay(line));
  if (edit.kind === "omit") {
    const edits = [...runsOf(edit, mayGo)].map((run) => ({ ...edit, ...run }));
    return { edits, spared: [...runsOf(edit, (line) => !mayGo(line))] };
  }
  if (hasSpans(edit)) return narrowSpans(edit, act, placement);
  if (edit.kind === "hoist" && !isHeading(edit.prefix)) return { edits: [], spared: [] };
  return { edits: everyLine(edit, mayGo) ? [edit] : [], spared: [] };
}

function narrowSpans(edit: Pad | Cut, act: Act, { lines, protection, placeOf }: Placement): Narrowed {
  const spans: number[] = [];
  const spared: LineRange[] = [];
  for (const [start, end] of pairsOf(edit.spans)) {
    const touched = { from: lines.lineAt(start), to: lines.lineAt(end - 1) + 1 };
    const mayLose = (line: number): boolean =>
      act === "pad" ? !protection.mustStayExact(line) : protection.mayCut(line, start, end);
    if (everyLine(touched, (line) => isAllowed(act, placeOf(line)) && mayLose(line))) spans.push(start, end);
    else if (act !== "pad") spared.push(touched);
  }
  return { edits: spans.length > 0 ? [{ ...edit, spans }] : [], spared };
}

/** The parts of a prefix that lie on lines which may be hoisted. */
export function narrowPrefix(prefix: PrefixHoist, { lines, protection }: Placement): PrefixHoist[] {
  if (!suits(prefix, protection) || !(prefix.hasTimestamps || isTaskLabel(prefix.label))) return [];
  // Nothing would be left of a last line that has neither text nor a line end.
  const mayHoist = (line: number): boolean =>
    isAllowed("hoist", protection.placeOf(line)) && lines.textStart(line) < lines.source.length;
  return [...runsOf(prefix, mayHoist)].map(({ from, to }) => ({
    ...prefix,
    from,
    to,
    spans: prefix.spans.slice(2 * (from - prefix.from), 2 * (to - prefix.from)),
  }));
}
