import type { Lines } from "../lines/lines.ts";
import type { Cut, Hoist, Pad, Share } from "../model/edits.ts";
import { clipMarker, foldMarker, omissionMarker, shareMarker } from "../model/markers.ts";
import { groupOmissions, type Plan } from "../model/plan.ts";
import { pairsOf } from "../model/spans.ts";
import { Page, type Splice } from "./page.ts";

/** Turns a plan into text: the only place where a filter's output is written. */
export function render(lines: Lines, plan: Plan, { hasFooter }: { hasFooter: boolean }): string {
  const page = new Page(lines, plan);
  let next = 0;
  for (const item of groupOmissions(plan.edits)) {
    for (; next < item.from; next++) page.addLine(next);
    if (item.kind === "omission") page.addMarker(item.from, omissionMarker(item));
    else if (item.kind === "fold") page.addMarker(item.from, foldMarker(item));
    else if (item.kind === "share") addShare(page, item);
    else if (item.kind === "hoist") addHoist(page, lines, item);
    else addWithoutSpans(page, lines, item);
    next = item.to;
  }
  for (; next < lines.count; next++) page.addLine(next);
  if (!hasFooter) page.closeGroups();
  return page.finish();
}

function addShare(page: Page, share: Share): void {
  if (share.from === share.markerLine) page.addMarker(share.from, shareMarker(share));
}

function addHoist(page: Page, lines: Lines, { from, to, prefix, style }: Hoist): void {
  const length = prefix.length + (style === "numbered" ? 1 : 0);
  const insert = style === "indented" ? `${/^[ \t]*/.exec(prefix)?.[0]} ` : "";
  page.addHeading(from, prefix);
  for (let line = from; line < to; line++) {
    const start = lines.start(line);
    page.addLine(line, lines.whole(line) === "--" ? [] : [{ start, end: start + length, insert }]);
  }
}

function addWithoutSpans(page: Page, lines: Lines, edit: Pad | Cut): void {
  const isClip = edit.kind === "cut" && edit.isMarkedInPlace;
  const spans = [...pairsOf(edit.spans)];
  for (let line = edit.from, first = 0; line < edit.to; line++) {
    const splices: Splice[] = [];
    // A span may run on into the next line.
    while ((spans[first]?.[1] ?? Number.POSITIVE_INFINITY) <= lines.start(line)) first++;
    for (let at = first, span = spans[at]; span && span[0] < lines.start(line + 1); span = spans[++at]) {
      const [start, end] = span;
      splices.push({ start, end, insert: isClip ? clipMarker(end - start, line, edit) : "" });
    }
    page.addLine(line, splices);
  }
}
