import { type Cut, hasSpans, type Pad } from "../model/edits.ts";
import { findJson } from "../model/recognisers/json.ts";
import { pairsOf } from "../model/spans.ts";
import type { Candidate } from "./candidate.ts";

/** JSON that is edited stays valid JSON. It may lose whole members, and text within a string only under a marker. */
export function checkJson({ lines, plan }: Candidate): string | undefined {
  const edits = plan.edits.filter((edit) => hasSpans(edit));
  let next = 0;
  for (const { from, to } of edits.length > 0 ? findJson(lines) : []) {
    while ((edits[next]?.to ?? lines.count) <= from) next++;
    const own: (Pad | Cut)[] = [];
    for (let at = next; (edits[at]?.from ?? to) < to; at++) own.push(edits[at] as Pad | Cut);
    if (own.length === 0) continue;

    const without = (applied: (Pad | Cut)[]): string => {
      let [text, cursor] = ["", lines.start(from)];
      for (const [start, end] of pairsOf(applied.flatMap(({ spans }) => spans))) {
        text += lines.source.slice(cursor, Math.max(cursor, start));
        cursor = Math.max(cursor, end);
      }
      return text + lines.source.slice(cursor, Math.max(cursor, lines.start(to)));
    };
    const [before, after] = [valueIn(without([])), without(own)];
    const keepsValues = valueIn(without(own.filter(({ kind }) => kind === "pad"))) === before;
    const isValid = before === undefined || after.trim() === "" || valueIn(after) !== undefined;
    if (!keepsValues || !isValid) return `the JSON of lines ${from + 1}-${to} would be invalid, or say something else`;
  }
  return undefined;
}

function valueIn(text: string): string | undefined {
  try {
    return JSON.stringify(JSON.parse(text));
  } catch {
    return undefined;
  }
}
