import { type Claim, keep, type Profile, type ProfileInput } from "../../claim/profile.ts";
import type { Fold } from "../../plan/edits.ts";
import { MAX_PERIOD } from "../../render/markers.ts";
import { estimateTokens } from "../../tokens.ts";

/** Less than this is quicker to read again than to look up. */
const MIN_TOKENS = 32;
/** A line by which a reader can find the earlier block: not a brace or a blank. */
const RECOGNISABLE = /[A-Za-z]{2}.*\S{2}.*\w/;

/**
 * Blocks that repeat. The model sees no line numbers, so the block's first line stays, and the marker
 * refers to what followed that same line the last time that it was shown.
 */
export const repeatBlocks: Profile = {
  name: "repeat-blocks",
  version: 1,
  level: "normal",
  *claim({ lines, isOpen }: ProfileInput): Iterable<Claim> {
    const lastShown = new Map<string, number>();
    let unbrokenFrom = 0;
    for (let line = 0; line < lines.count; line++) {
      const text = lines.text(line);
      if (!isOpen(line)) unbrokenFrom = line + 1;
      if (!isOpen(line) || text.length > 2000 || !RECOGNISABLE.test(text.slice(0, 200))) continue;
      const earlier = lastShown.get(text);
      lastShown.set(text, line);
      // A line that repeats on the spot is for `repeat-lines`, and for its threshold.
      if (earlier === undefined || earlier === line - 1 || !lines.areAlike(earlier, line)) continue;

      const period = line - earlier;
      let to = line + 1;
      while (isOpen(to) && isOpen(to - period) && lines.areAlike(to - period, to)) to++;
      const turns = Math.floor((to - line) / period);
      const isLoop = turns >= 1 && period <= MAX_PERIOD && earlier >= unbrokenFrom;
      const fold: Fold = isLoop
        ? { kind: "fold", source: earlier, from: line, to: line + turns * period }
        : { kind: "fold", source: earlier + 1, from: line + 1, to: Math.min(to, line + period) };
      if (!isWorthFolding(lines, fold)) continue;
      // What the marker points back to must not go under another profile.
      yield isLoop ? keep(earlier, line) : keep(line);
      yield fold;
      if (isLoop) lastShown.set(text, earlier);
      unbrokenFrom = fold.to;
      line = fold.to - 1;
    }
  },
};

function isWorthFolding(lines: ProfileInput["lines"], { from, to }: Fold): boolean {
  let tokens = 0;
  for (let line = from; line < to && tokens < MIN_TOKENS; line++) tokens += estimateTokens(lines.text(line)) + 1;
  return to - from >= 2 && tokens >= MIN_TOKENS;
}
