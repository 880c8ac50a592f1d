import type { Lines } from "../../lines/lines.ts";
import type { Fold } from "../../model/edits.ts";
import { MAX_PERIOD } from "../../model/markers.ts";
import { type Claim, keep, type Profile, type ProfileInput } from "../../model/profile.ts";
import { estimateTokens } from "../../model/tokens.ts";

/** Less than this is quicker to read again than to look up. */
const MIN_TOKENS = 32;
/** A line by which a reader can find the earlier block: not a brace or a blank. */
function isRecognisable(text: string): boolean {
  // Nor an entry in a list of paths: where two lists differ is what the reader is after.
  if (/^\S*$/.test(text) && text.includes("/")) return false;
  const word = text.search(/[A-Za-z]{2}/);
  const pair = word < 0 ? -1 : text.slice(word + 2).search(/\S\S/);
  return pair >= 0 && /\w/.test(text.slice(word + pair + 4));
}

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
    const mayRecur = findPossibleRepeats(lines, isOpen);
    let unbrokenFrom = 0;
    for (let line = 0; line < lines.count; line++) {
      if (!isOpen(line)) unbrokenFrom = line + 1;
      if (!isOpen(line) || !mayRecur(line)) continue;
      const text = lines.text(line);
      if (text.length > 2000 || !isRecognisable(text.slice(0, 200))) continue;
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

const SAMPLED_CHARACTERS = 12;

/** Rules out most lines that occur once, by their length and a few characters: cheaper than a map of every line. */
function findPossibleRepeats(lines: Lines, isOpen: (line: number) => boolean): (line: number) => boolean {
  const bits = Math.min(22, 36 - Math.clz32(lines.count));
  const slots = new Uint32Array(lines.count);
  const uses = new Uint8ClampedArray(1 << bits);
  for (let line = 0; line < lines.count; line++) {
    if (!isOpen(line)) continue;
    const start = lines.textStart(line);
    const length = lines.end(line) - start;
    const step = Math.ceil(length / SAMPLED_CHARACTERS);
    let hash = length;
    for (let at = length - 1; at >= 0; at -= step)
      hash = Math.imul(hash ^ lines.source.charCodeAt(start + at), 0x9e3779b1) + (hash >>> 15);
    const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - bits);
    slots[line] = slot;
    uses[slot] = (uses[slot] as number) + 1;
  }
  return (line) => (uses[slots[line] as number] as number) > 1;
}

function isWorthFolding(lines: Lines, { from, to }: Fold): boolean {
  let tokens = 0;
  for (let line = from; line < to && tokens < MIN_TOKENS; line++) tokens += estimateTokens(lines.text(line)) + 1;
  return to - from >= 2 && tokens >= MIN_TOKENS;
}
