import type { Lines } from "../lines/lines.ts";
import { utf8Chunks } from "../model/text.ts";
import type { Plan } from "../plan/plan.ts";

/** With the label after a prefix's marker, which may stand ahead of its place, and is checked with its edit. */
const MARKER = /\[tof: (?:(?<=^\[tof: )prefix of .*|[^\]\n]{1,400}\])/gm;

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
  const unmarked = rendered.includes("[tof: ") ? rendered.replace(MARKER, "") : rendered;
  return occursInOrder(unmarked, original) ? undefined : "the text holds more than the original";
}

function* piecesOf(lines: Lines, from: number, to: number, withoutPrefixes: boolean): Iterable<string> {
  if (withoutPrefixes) for (let line = from; line < to; line++) yield lines.text(line);
  else if (from < to) yield lines.source.slice(lines.start(from), lines.start(to));
}

/** White space aside, since a hoist adds those. It compares bytes, which are quicker to read than characters. */
function occursInOrder(text: string, original: string): boolean {
  const sources = utf8Chunks(original)[Symbol.iterator]();
  let source: Uint8Array | undefined = new Uint8Array(0);
  const cursor = { wanted: 0, source: 0 };
  for (const wanted of utf8Chunks(text)) {
    for (cursor.wanted = 0; !advance(wanted, source, cursor); cursor.source = 0) {
      source = sources.next().value as Uint8Array | undefined;
      if (!source) return false;
    }
  }
  return true;
}

/** Moves both cursors on until one part runs out, and says whether that was `wanted`. */
function advance(wanted: Uint8Array, source: Uint8Array, cursor: { wanted: number; source: number }): boolean {
  const [wantedWords, sourceWords] = [new DataView(wanted.buffer), new DataView(source.buffer)];
  let at = cursor.wanted;
  let from = cursor.source;
  while (at < wanted.length) {
    while (
      at + 4 < wanted.length &&
      from + 4 < source.length &&
      wantedWords.getInt32(at) === sourceWords.getInt32(from)
    ) {
      at += 4;
      from += 4;
    }
    const byte = wanted[at] as number;
    if (byte === 32 || byte === 10 || byte === 9) at++;
    else {
      from = source.indexOf(byte, from) + 1;
      if (from === 0) break;
      at++;
    }
  }
  cursor.wanted = at;
  cursor.source = from;
  return at === wanted.length;
}
