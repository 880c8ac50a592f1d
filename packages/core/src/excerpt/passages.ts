/** An excerpt is put together from passages: single lines, and what the profiles have already folded or omitted. */
import type { Lines } from "../lines/lines.ts";
import { clip, type Edit } from "../model/edits.ts";
import { foldMarker, isLoop, omissionMarker } from "../model/markers.ts";
import { type Granted, groupOmissions, type Plan } from "../model/plan.ts";
import type { ProfileInfo } from "../model/profile.ts";
import { everyLine } from "../model/runs.ts";
import { byteLength, characterBoundary } from "../model/text.ts";
import type { LineRange } from "../model/types.ts";

export const EXCERPT: ProfileInfo = { name: "excerpt", version: 1, level: "normal" };

export interface Passage extends LineRange {
  /** What it takes up when it is shown. */
  bytes: number;
  /** The edits with which it is shown. */
  edits: Granted<Edit>[];
}

/** Of a long line, so many characters of each end are shown. */
const CLIPPED = { start: 600, end: 300 };
const MAX_LINE_LENGTH = 1200;
const CLIP_MARKER_BYTES = 50;

/**
 * Of the plan, only omissions and folds of the lines just above are taken over. Any other edit leans on lines that the
 * excerpt may lack.
 */
export function passagesOf(lines: Lines, plan: Plan, mayClip: (line: number) => boolean): Passage[] {
  const isAscii = byteLength(lines.source) === lines.source.length;
  const bytesOf = (from: number, to: number): number =>
    isAscii ? lines.start(to) - lines.start(from) : byteLength(lines.source.slice(lines.start(from), lines.start(to)));
  const passages: Passage[] = [];
  let next = 0;
  const addLinesUpTo = (end: number): void => {
    for (; next < end; next++) {
      const isLong = lines.end(next) - lines.start(next) > MAX_LINE_LENGTH && mayClip(next);
      passages.push(
        isLong ? clipped(lines, next) : { from: next, to: next + 1, bytes: bytesOf(next, next + 1), edits: [] },
      );
    }
  };
  for (const item of groupOmissions(plan.edits)) {
    const { from, to } = item;
    if (item.kind === "omission") {
      addLinesUpTo(from);
      const edits = item.parts.map((part) => ({ ...part, noise: "budget" as const }));
      passages.push({ from, to, bytes: byteLength(omissionMarker(item)) + 1, edits });
      next = to;
    } else if (item.kind === "fold" && isLoop(item) && item.source >= next) {
      const { source } = item;
      // With a prefix that the plan has hoisted, they may differ in their times.
      if (!everyLine(item, (line) => lines.prefix(line) === lines.prefix(source + line - from))) continue;
      addLinesUpTo(source);
      passages.push({
        from: source,
        to,
        bytes: bytesOf(source, from) + byteLength(foldMarker(item)) + 1,
        edits: [item],
      });
      next = to;
    }
  }
  addLinesUpTo(lines.count);
  return passages;
}

function clipped(lines: Lines, line: number): Passage {
  const { source } = lines;
  const start = characterBoundary(source, lines.start(line) + CLIPPED.start);
  const end = characterBoundary(source, lines.end(line) - CLIPPED.end);
  const shown = source.slice(lines.start(line), start) + source.slice(end, lines.start(line + 1));
  const edit = { ...clip(line, [start, end], "budget", "the middle of long lines"), profile: EXCERPT };
  return { from: line, to: line + 1, bytes: byteLength(shown) + CLIP_MARKER_BYTES, edits: [edit] };
}
