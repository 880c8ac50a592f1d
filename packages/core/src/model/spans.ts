/** Start and end offsets, from a list that holds them in turn. */
export function* pairsOf(spans: readonly number[]): Iterable<[start: number, end: number]> {
  for (let at = 0; at + 1 < spans.length; at += 2) yield [spans[at] as number, spans[at + 1] as number];
}
