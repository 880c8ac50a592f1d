import type { Lines } from "../../lines/lines.ts";
import type { Fold } from "../../model/edits.ts";
import { MAX_PERIOD } from "../../model/markers.ts";
import { type Claim, keep, type Profile, type ProfileInput } from "../../model/profile.ts";
import { everyLine } from "../../model/runs.ts";
import { estimateTokens } from "../../model/tokens.ts";
import { recordLengths } from "./records.ts";

/** Less than this is quicker to read again than to look up. */
const MIN_TOKENS = { loop: 32, record: 48 };

/** No reader finds a block that stands further back, and a larger table is several times slower. */
const MAX_REMEMBERED = 4000;

/** A line by which a reader can find the earlier block: not a brace or a blank. */
function isRecognisable(text: string): boolean {
  // Nor an entry in a list: where two lists differ is what the reader is after.
  if (!/\S\s+\S/.test(text)) return false;
  const word = text.search(/[A-Za-z]{2}/);
  return word >= 0 && /\w/.test(text.slice(word + 6));
}

interface Seen {
  first: number;
  latest: number;
  /** How many lines have followed it alike, every time that it was shown. */
  agreed: number;
}

/**
 * Blocks that repeat: on the spot, as a loop, or later as a whole record. The model sees no line numbers, so a record's
 * first line stays, and it is folded only if that line has never been followed by anything else.
 */
export const repeatBlocks: Profile = {
  name: "repeat-blocks",
  version: 3,
  level: "normal",
  *claim(input: ProfileInput): Iterable<Claim> {
    const { lines, isUnedited } = input;
    const seenLines = new Map<string, Seen>();
    const isFolded = new Uint8Array(lines.count);
    for (let line = 0; line < lines.count; line++) {
      const text = isUnedited(line) ? lines.text(line) : "";
      if (text === "" || text.length > 2000) continue;
      const seen = seenLines.get(text);
      if (seenLines.size >= MAX_REMEMBERED) seenLines.clear();
      if (!seen) seenLines.set(text, { first: line, latest: line, agreed: Number.POSITIVE_INFINITY });
      if (!seen || !isRecognisable(text.slice(0, 200))) continue;

      const isShown = (at: number): boolean => isUnedited(at) && isFolded[at] === 0;
      const fold = loopAt(line, seen, lines, isShown) ?? recordAt(line, seen, input, isShown);
      seen.latest = line;
      if (!fold) continue;
      // What the marker points back to must not go under another profile.
      if (fold.from === line) yield keep(fold.source, line);
      else yield* [keep(seen.first, fold.source + fold.to - fold.from), keep(line)];
      yield fold;
      isFolded.fill(1, fold.from, fold.to);
      line = fold.to - 1;
    }
  },
};

function loopAt(line: number, { latest }: Seen, lines: Lines, isShown: (line: number) => boolean): Fold | undefined {
  const period = line - latest;
  // A line that repeats on the spot is for `repeat-lines`, and for its threshold.
  if (period < 2 || period > MAX_PERIOD || !everyLine({ from: latest, to: line }, isShown)) return undefined;
  let end = line;
  while (isShown(end) && lines.areAlike(end - period, end)) end++;
  const fold: Fold = { kind: "fold", source: latest, from: line, to: end - ((end - line) % period) };
  return isWorthFolding(lines, fold, MIN_TOKENS.loop) ? fold : undefined;
}

/** Never in a failure's report: each failed test keeps its own. */
function recordAt(
  line: number,
  seen: Seen,
  { lines, isUnclaimed }: ProfileInput,
  isShown: (line: number) => boolean,
): Fold | undefined {
  const { first } = seen;
  const repeats = (step: number): boolean =>
    isUnclaimed(line + step) &&
    isShown(first + step) &&
    first + step < line &&
    lines.areAlike(first + step, line + step);
  let count = 0;
  while (count <= seen.agreed && repeats(count)) count++;
  // The first of them is the line that stays.
  seen.agreed = Math.max(0, --count);
  if (count < 2) return undefined;
  const [here, there] = [recordLengths(lines, line, count), recordLengths(lines, first, count)];
  count = [...here].findLast((length) => there.has(length)) ?? 0;
  const fold: Fold = { kind: "fold", source: first + 1, from: line + 1, to: line + 1 + count };
  return isWorthFolding(lines, fold, MIN_TOKENS.record) ? fold : undefined;
}

function isWorthFolding(lines: Lines, { from, to }: Fold, least: number): boolean {
  let tokens = 0;
  for (let line = from; line < to && tokens < least; line++) tokens += estimateTokens(lines.text(line)) + 1;
  return to - from >= 2 && tokens >= least;
}
