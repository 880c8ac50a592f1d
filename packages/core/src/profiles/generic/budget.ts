import type { Lines } from "../../lines/lines.ts";
import { clip, omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { indentOf, reportsTrouble } from "../../model/text.ts";
import { quietStretches } from "../long-lines.ts";
import { all, runsOf } from "../shapes.ts";
import { rareLines } from "./rare-lines.ts";

/** A line of the budget stands for this many characters, so that long lines use it up sooner. */
const LINE_WIDTH = 48;
const HEAD_SHARE = 0.6;
/** How much of what is indented below a line with signal stays with it. */
const MAX_CONTINUATION = 12;

/** Of a long log, list or unrecognised output, the head, the tail and the signal stay. */
export const budget: Profile = {
  name: "budget",
  version: 2,
  level: "aggressive",
  *claim({ lines, settings, isUnclaimed, isSearchHit, mayBudget }: ProfileInput): Iterable<Claim> {
    if (!mayBudget()) return;
    const mayGo = (line: number): boolean => isUnclaimed(line) || isSearchHit(line);
    const allowance = settings.maxOutputLines * LINE_WIDTH;
    const maxLength = allowance / 2;
    const stays = linesWithSignal(lines, isSearchHit);
    const spend = (start: number, step: number, share: number): void => {
      for (let line = start, left = allowance * share; line >= 0 && line < lines.count && left > 0; line += step) {
        if (!mayGo(line)) continue;
        stays[line] = 1;
        left -= Math.min(maxLength, Math.max(LINE_WIDTH, lines.end(line) - lines.textStart(line)));
      }
    };
    for (const line of rareLines(lines, mayGo, settings.maxOutputLines / 4)) stays[line] = 1;
    spend(0, 1, HEAD_SHARE);
    spend(lines.count - 1, -1, 1 - HEAD_SHARE);
    for (const { from, to } of runsOf(all(lines), (line) => mayGo(line) && !stays[line])) {
      yield omit(from, to, "budget", "more lines");
    }
    for (let line = 0; line < lines.count; line++) {
      if (!mayGo(line) || !stays[line] || lines.end(line) - lines.textStart(line) <= maxLength) continue;
      const spans = middleOf(lines, line, maxLength);
      if (spans.length > 0) yield clip(line, spans, "budget", "the middle of long lines");
    }
  },
};

function linesWithSignal(lines: Lines, isSearchHit: (line: number) => boolean): Uint8Array {
  const stays = new Uint8Array(lines.count);
  for (let line = 0; line < lines.count; line++) {
    if (!reportsTrouble(lines.whole(line))) continue;
    stays[line] = 1;
    // The lines around a search hit are other hits.
    if (isSearchHit(line)) continue;
    const indent = indentOf(lines.text(line));
    let to = line + 1;
    while (to - line <= MAX_CONTINUATION && indentOf(lines.text(to)) > indent) to++;
    stays.fill(1, Math.max(0, line - 1), to + 1);
  }
  return stays;
}

function middleOf(lines: Lines, line: number, maxLength: number): number[] {
  const head = Math.floor(maxLength * HEAD_SHARE);
  return quietStretches(lines, lines.textStart(line) + head, lines.end(line) - (maxLength - head)).flat();
}
