import type { Hoist, PrefixHoist, Trim } from "../plan/edits.ts";
import { groupOmissions, type Plan } from "../plan/plan.ts";
import type { Lines } from "../scan/lines.ts";
import type { LineRange } from "../types.ts";
import { cutMarker, foldMarker, omissionMarker, PREFIX_END, prefixMarker, trimMarker } from "./markers.ts";

/** Replaces the text from `start` to `end`. */
type Splice = [start: number, end: number, insert: string];

/** Turns a plan into text: the only place where a filter's output is written. */
export function render(lines: Lines, plan: Plan): string {
  // At one offset, what only inserts comes before what removes; the sort keeps the order otherwise.
  const splices = [...prefixSplices(lines, plan.prefixes), ...editSplices(lines, plan)].sort(
    (a, b) => a[0] - b[0] || Math.sign(a[1] - a[0]) - Math.sign(b[1] - b[0]),
  );
  const parts: string[] = [];
  let cursor = 0;
  for (const [start, end, insert] of splices) {
    parts.push(lines.source.slice(cursor, Math.max(cursor, start)), insert);
    cursor = Math.max(cursor, end);
  }
  parts.push(lines.source.slice(cursor));
  return parts.join("");
}

const above = (lines: Lines, line: number, text: string): Splice => [lines.start(line), lines.start(line), `${text}\n`];

function* spanSplices(spans: readonly number[], insert?: (start: number, end: number) => string): Iterable<Splice> {
  for (let at = 0; at < spans.length; at += 2) {
    const [start, end] = [spans[at] as number, spans[at + 1] as number];
    yield [start, end, insert?.(start, end) ?? ""];
  }
}

function* prefixSplices(lines: Lines, prefixes: readonly PrefixHoist[]): Iterable<Splice> {
  for (const [at, prefix] of prefixes.entries()) {
    yield above(lines, prefix.from, prefixMarker(prefix));
    yield* spanSplices(prefix.spans);
    const next = prefixes[at + 1];
    const isEndedByNext = next?.from === prefix.to && next.label !== "";
    if (prefix.label !== "" && prefix.to < lines.count && !isEndedByNext) yield above(lines, prefix.to, PREFIX_END);
  }
}

function* editSplices(lines: Lines, { edits }: Plan): Iterable<Splice> {
  const unmarked = new Map<string | undefined, LineRange>();
  for (const edit of edits) {
    if (edit.kind === "trim")
      unmarked.set(edit.reason, { from: unmarked.get(edit.reason)?.from ?? edit.from, to: edit.to });
  }
  for (const edit of groupOmissions(edits)) {
    if (edit.kind === "hoist") yield* hoistSplices(lines, edit);
    else if (edit.kind === "trim") yield* trimSplices(lines, edit, unmarked);
    else
      yield [
        lines.start(edit.from),
        lines.start(edit.to),
        `${edit.kind === "fold" ? foldMarker(edit) : omissionMarker(edit)}\n`,
      ];
  }
}

function* hoistSplices(lines: Lines, { from, to, prefix, style }: Hoist): Iterable<Splice> {
  const length = prefix.length + (style === "numbered" ? 1 : 0);
  const indent = style === "indented" ? `${/^[ \t]*/.exec(prefix)?.[0]} ` : "";
  yield above(lines, from, prefix);
  for (let line = from; line < to; line++) {
    const start = lines.start(line);
    if (lines.source.startsWith(prefix, start)) yield [start, start + length, indent];
  }
}

/** @param unmarked For each reason whose marker is still to come, the lines that it speaks for. */
function* trimSplices(lines: Lines, trim: Trim, unmarked: Map<string | undefined, LineRange>): Iterable<Splice> {
  if (trim.noise === "budget") {
    yield* spanSplices(trim.spans, (start, end) => cutMarker(end - start, lines.lineAt(start)));
    return;
  }
  const range = unmarked.get(trim.reason);
  if (trim.reason && range) yield above(lines, trim.from, trimMarker(trim.reason, range));
  unmarked.delete(trim.reason);
  yield* spanSplices(trim.spans);
}
