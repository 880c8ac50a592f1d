import type { Lines } from "../lines/lines.ts";
import type { Trim } from "./edits.ts";

/** Start and end offsets, from a list that holds them in turn. */
export function* pairsOf(spans: readonly number[]): Iterable<[start: number, end: number]> {
  for (let at = 0; at + 1 < spans.length; at += 2) yield [spans[at] as number, spans[at + 1] as number];
}

/** Where a line's own values stand in a form. */
const HOLE = "{}";

export interface Form {
  /** What the lines share, with a hole for each part that differs. */
  text: string;
  /** For each line, what fills the holes. */
  values: string[][];
}

/** A trim of what several lines share, as one form and each line's values; `undefined` if the lines differ in form. */
export function formOf(lines: Lines, { from, to, spans }: Trim): Form | undefined {
  const pairs = [...pairsOf(spans)];
  const values: string[][] = [];
  let shared: string | undefined;
  for (let line = from, next = 0; line < to; line++) {
    const own: string[] = [];
    let [text, cursor] = ["", lines.textStart(line)];
    const fillTo = (offset: number): void => {
      if (offset <= cursor) return;
      own.push(lines.source.slice(cursor, offset));
      text += HOLE;
    };
    for (let pair = pairs[next]; pair && pair[1] <= lines.end(line); pair = pairs[++next]) {
      fillTo(pair[0]);
      text += lines.source.slice(...pair);
      cursor = pair[1];
    }
    fillTo(lines.end(line));
    shared ??= text;
    // Values are told apart by the spaces between them, so only the last may hold one.
    const isClear = own.length > 0 && own.slice(0, -1).every((value) => !value.includes(" "));
    if (text !== shared || !isClear || text.split(HOLE).length !== own.length + 1) return undefined;
    values.push(own);
  }
  return shared === undefined ? undefined : { text: shared, values };
}
