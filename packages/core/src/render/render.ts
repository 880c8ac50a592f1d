import type { Hoist, Trim } from "../plan/edits.ts";
import { groupOmissions, type Plan } from "../plan/plan.ts";
import type { Lines } from "../scan/lines.ts";
import { foldMarker, hoistMarker, omissionMarker, trimMarker } from "./markers.ts";

/** Turns a plan into text: the only place where a filter's output is written. */
export function render(lines: Lines, plan: Plan): string {
  const parts: string[] = [];
  let next = 0;
  for (const edit of groupOmissions(plan.edits)) {
    parts.push(lines.source.slice(lines.start(next), lines.start(edit.from)));
    if (edit.kind === "omission") parts.push(`${omissionMarker(edit)}\n`);
    else if (edit.kind === "fold") parts.push(`${foldMarker(edit)}\n`);
    else if (edit.kind === "hoist") parts.push(hoisted(lines, edit));
    else parts.push(trimmed(lines, edit));
    next = edit.to;
  }
  parts.push(lines.source.slice(lines.start(next)));
  return parts.join("");
}

function hoisted(lines: Lines, hoist: Hoist): string {
  const { prefix, style } = hoist;
  const parts = [style === "marked" ? `${hoistMarker(hoist)} ${prefix}\n` : `${prefix}\n`];
  for (let line = hoist.from; line < hoist.to; line++) {
    parts.push(
      style === "indent" ? " " : "",
      lines.source.slice(lines.start(line) + prefix.length, lines.start(line + 1)),
    );
  }
  return parts.join("");
}

function trimmed(lines: Lines, trim: Trim): string {
  const parts = trim.reason ? [`${trimMarker(trim)}\n`] : [];
  const bounds = [lines.start(trim.from), ...trim.spans, lines.start(trim.to)];
  for (let at = 0; at < bounds.length; at += 2) parts.push(lines.source.slice(bounds[at], bounds[at + 1]));
  return parts.join("");
}
