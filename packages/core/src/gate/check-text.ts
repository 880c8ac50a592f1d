import type { Plan } from "../plan/plan.ts";
import type { Lines } from "../scan/lines.ts";

/** With the label after a prefix's marker, which may stand ahead of its place, and is checked with its edit. */
const MARKER = /^\[tof: prefix of .*|\[tof: [^\]\n]{1,400}\]/gm;

/** Holds the renderer to the plan: every line without an edit is shown whole, and nothing is invented. */
export function checkText(original: string, lines: Lines, plan: Plan, rendered: string): string | undefined {
  let next = 0;
  let cursor = 0;
  for (const { from, to } of [...plan.edits, { from: lines.count, to: lines.count }]) {
    for (const unedited of piecesOf(lines, next, from, plan.prefixes.length > 0)) {
      const found = rendered.indexOf(unedited, cursor);
      if (found < 0) return `lines ${next + 1}-${from} have no edit, yet are not shown`;
      cursor = found + unedited.length;
    }
    next = Math.max(next, to);
  }
  return occursInOrder(rendered.replace(MARKER, ""), original) ? undefined : "the text holds more than the original";
}

function* piecesOf(lines: Lines, from: number, to: number, withoutPrefixes: boolean): Iterable<string> {
  if (withoutPrefixes) for (let line = from; line < to; line++) yield lines.text(line);
  else if (from < to) yield lines.source.slice(lines.start(from), lines.start(to));
}

/** White space aside, since a hoist adds those. */
function occursInOrder(text: string, original: string): boolean {
  let cursor = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 32 || code === 10 || code === 9) continue;
    while (cursor < original.length && original.charCodeAt(cursor) !== code) cursor++;
    if (cursor++ >= original.length) return false;
  }
  return true;
}
