import type { Lines } from "../../lines/lines.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { indentOf } from "../../model/text.ts";
import type { LineRange } from "../../model/types.ts";
import { runsOf } from "../shapes.ts";

/** Members nested no deeper than this keep a line of their own, if they are objects or arrays. */
const OUTLINE_DEPTH = 2;

/** Indentation and line ends in JSON that a program printed. Every key and value stays, and it still parses. */
export const json: Profile = {
  name: "json",
  version: 1,
  level: "normal",
  onlyRegroups: true,
  cues: ["\n]", "\n}"],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    for (const document of documentsOf(lines)) yield* compact(lines, document, isUnclaimed);
  },
};

/** Joins those of a document's lines that may be joined. */
export function* compact(lines: Lines, document: LineRange, mayJoin: (line: number) => boolean): Iterable<Claim> {
  const unit = indentOf(lines.whole(document.from + 1));
  for (const { from, to } of runsOf(document, mayJoin)) {
    const spans: number[] = [];
    for (let line = from + 1; line < to; line++) {
      const text = lines.whole(line);
      const indent = indentOf(text);
      const opensRecord = indent <= unit * OUTLINE_DEPTH && /[[{]$/.test(text);
      spans.push(opensRecord ? lines.start(line) : lines.end(line - 1), lines.start(line) + Math.max(0, indent));
    }
    if (spans.length > 0) yield { kind: "pad", from, to, spans };
  }
}

/** Only what parses: JSON that `head` has cut, or that only looks like JSON, stays as it is. */
function* documentsOf(lines: Lines): Iterable<LineRange> {
  for (let from = 0; from < lines.count; from++) {
    if (!/^[[{]$/.test(lines.whole(from))) continue;
    let last = from + 1;
    while (indentOf(lines.whole(last)) > 0) last++;
    if (/^[\]}]$/.test(lines.whole(last)) && parses(lines.source.slice(lines.start(from), lines.end(last))))
      yield { from, to: last + 1 };
    from = last - 1;
  }
}

export function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
