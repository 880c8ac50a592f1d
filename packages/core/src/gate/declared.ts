import type { Lines } from "../lines/lines.ts";
import { actOf } from "../model/permissions.ts";
import { groupOmissions, type Plan } from "../model/plan.ts";
import { pairsOf } from "../model/spans.ts";
import { gap } from "./reader/unreadable.ts";

type Loss = [start: number, end: number, instead: string];

/** The original, less what the plan declares to be gone. A reader of the shown text must arrive at exactly this. */
export function declaredLines(lines: Lines, plan: Plan): string[] {
  const losses = [...lossesByEdits(lines, plan), ...lossesByPrefixes(lines, plan)];
  const parts: string[] = [];
  let cursor = 0;
  for (const [start, end, instead] of losses.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < cursor) continue;
    parts.push(lines.source.slice(cursor, start), instead);
    cursor = end;
  }
  const text = parts.join("") + lines.source.slice(cursor);
  if (text === "") return [];
  return (text.endsWith("\n") ? text.slice(0, -1) : text).split("\n");
}

function* lossesByEdits(lines: Lines, { edits }: Plan): Iterable<Loss> {
  for (const item of groupOmissions(edits)) {
    const { from, to } = item;
    if (item.kind === "omission") yield [lines.start(from), lines.start(to), `${gap(`${from + 1}-${to}`)}\n`];
    if (item.kind === "share") {
      yield [lines.start(from), lines.start(to), from === item.markerLine ? `${gap(`as in ${item.name}`)}\n` : ""];
    }
    if (item.kind !== "pad" && item.kind !== "cut") continue;
    for (const [start, end] of pairsOf(item.spans)) {
      yield [start, end, actOf(item) === "clip" ? gap(`${end - start} of ${lines.lineAt(start) + 1}`) : ""];
    }
  }
}

/** A prefix loses its timestamp and padding. Its label comes first, also where `grep -n` had put a number before it. */
function* lossesByPrefixes(lines: Lines, { prefixes }: Plan): Iterable<Loss> {
  for (const { from, label, spans } of prefixes) {
    const lead = label.trim() === "" ? "" : `${label.trim()} `;
    let line = from;
    for (const [start, end] of pairsOf(spans)) {
      const lineStart = lines.start(line++);
      yield [lineStart, end, lead + lines.source.slice(lineStart, start)];
    }
  }
}
