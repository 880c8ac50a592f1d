import type { Lines } from "../lines/lines.ts";
import type { Hoist, PrefixHoist, Trim } from "../model/edits.ts";
import { cutMarker, foldMarker, omissionMarker, PREFIX_END, prefixMarker, trimMarker } from "../model/markers.ts";
import type { LineRange } from "../model/types.ts";
import { groupOmissions, type Plan } from "../plan/plan.ts";
import { Splicer } from "./splicer.ts";

/** Replaces the text from `start` to `end`. Calls come in the order of the text. */
type Splice = (start: number, end: number, insert: string) => void;

/** Turns a plan into text: the only place where a filter's output is written. */
export function render(lines: Lines, plan: Plan): string {
  const splicer = new Splicer(lines.source);
  splicePrefixes(lines, plan.prefixes, (start, end, insert) => splicer.schedule(start, end, insert));
  spliceEdits(lines, plan, (start, end, insert) => splicer.splice(start, end, insert));
  return splicer.finish();
}

function putAbove(lines: Lines, line: number, text: string, splice: Splice): void {
  splice(lines.start(line), lines.start(line), `${text}\n`);
}

function removeSpans(spans: readonly number[], splice: Splice): void {
  for (let at = 0; at < spans.length; at += 2) splice(spans[at] as number, spans[at + 1] as number, "");
}

function splicePrefixes(lines: Lines, prefixes: readonly PrefixHoist[], splice: Splice): void {
  for (const [at, prefix] of prefixes.entries()) {
    putAbove(lines, prefix.from, prefixMarker(prefix), splice);
    removeSpans(prefix.spans, splice);
    const next = prefixes[at + 1];
    const isEndedByNext = next?.from === prefix.to && next.label !== "";
    if (prefix.label !== "" && prefix.to < lines.count && !isEndedByNext)
      putAbove(lines, prefix.to, PREFIX_END, splice);
  }
}

function spliceEdits(lines: Lines, { edits }: Plan, splice: Splice): void {
  const unmarked = new Map<string | undefined, LineRange>();
  for (const edit of edits) {
    if (edit.kind === "trim")
      unmarked.set(edit.reason, { from: unmarked.get(edit.reason)?.from ?? edit.from, to: edit.to });
  }
  for (const edit of groupOmissions(edits)) {
    if (edit.kind === "hoist") spliceHoist(lines, edit, splice);
    else if (edit.kind === "trim") spliceTrim(lines, edit, unmarked, splice);
    else {
      const marker = edit.kind === "fold" ? foldMarker(edit) : omissionMarker(edit);
      splice(lines.start(edit.from), lines.start(edit.to), `${marker}\n`);
    }
  }
}

function spliceHoist(lines: Lines, { from, to, prefix, style }: Hoist, splice: Splice): void {
  const length = prefix.length + (style === "numbered" ? 1 : 0);
  const indent = style === "indented" ? `${/^[ \t]*/.exec(prefix)?.[0]} ` : "";
  putAbove(lines, from, prefix, splice);
  for (let line = from; line < to; line++) {
    const start = lines.start(line);
    const isSeparator = lines.end(line) - start === 2 && !lines.startsWith(line, prefix);
    if (!isSeparator) splice(start, start + length, indent);
  }
}

/** @param unmarked For each reason whose marker is still to come, the lines that it speaks for. */
function spliceTrim(lines: Lines, trim: Trim, unmarked: Map<string | undefined, LineRange>, splice: Splice): void {
  if (trim.noise === "budget") {
    removeSpans(trim.spans, (start, end) => splice(start, end, cutMarker(end - start, lines.lineAt(start))));
    return;
  }
  const range = unmarked.get(trim.reason);
  if (trim.reason && range) putAbove(lines, trim.from, trimMarker(trim.reason, range), splice);
  unmarked.delete(trim.reason);
  removeSpans(trim.spans, splice);
}
