import type { LineRange } from "./types.ts";

/** Each longest run of adjacent lines for which `belongs` holds. */
export function* runsOf({ from, to }: LineRange, belongs: (line: number) => boolean): Iterable<LineRange> {
  for (let first = from; first < to; first++) {
    if (!belongs(first)) continue;
    let end = first + 1;
    while (end < to && belongs(end)) end++;
    yield { from: first, to: end };
    first = end;
  }
}

export function everyLine({ from, to }: LineRange, holds: (line: number) => boolean): boolean {
  for (let line = from; line < to; line++) if (!holds(line)) return false;
  return true;
}
