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
    while (/^[ \t]/.test(lines.whole(last)) || isSplitByCurl(lines, last)) last++;
    // A document that `head` has cut is still no place for a marker.
    if (last > from + 1) yield { from, to: /^[\]}]+$/.test(lines.whole(last)) ? last + 1 : last };
    from = last - 1;
  }
}

const CURL_CLOSES = /^\* (?:Closing connection|Connection #\d+ to host )/;

/** The last words of `curl -v` can land in the middle of a body's line, whose rest then stands below them. */
const isSplitByCurl = (lines: Lines, line: number): boolean =>
  CURL_CLOSES.test(lines.whole(line)) ||
  (CURL_CLOSES.test(lines.whole(line - 1)) && /^[ \t\]}]/.test(lines.whole(line + 1)));

/** The whole member in which GitHub's API quotes the code that a review comment is about. */
export const isQuotedHunk = (span: string): boolean =>
  span.startsWith('"diff_hunk":"@@ ') && span.replace(/\\./g, "").split('"').length === 5;
