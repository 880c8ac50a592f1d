import type { Lines } from "../../lines/lines.ts";
import type { LineRange } from "../types.ts";

/** The JSON objects and arrays that begin at the margin: those of one line, and those that are laid out on many. */
export function* findJson(lines: Lines): Iterable<LineRange> {
  for (let from = 0; from < lines.count; from++) {
    const first = lines.source[lines.start(from)];
    if (first !== "{" && first !== "[") continue;
    if (/^\[*(?:\{ ?"|\[ ?").*[\]}]$/s.test(lines.whole(from))) {
      yield { from, to: from + 1 };
      continue;
    }
    if (!/^[[{]+$/.test(lines.whole(from))) continue;
    let last = from + 1;
    while (/^[ \t]/.test(lines.whole(last))) last++;
    // A document that `head` has cut is still no place for a marker.
    if (last > from + 1) yield { from, to: /^[\]}]+$/.test(lines.whole(last)) ? last + 1 : last };
    from = last - 1;
  }
}
