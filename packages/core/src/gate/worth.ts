import { byteLength } from "../model/text.ts";
import { estimateTokens } from "../model/tokens.ts";
import type { Level, Settings } from "../model/types.ts";

const FLOORS: Record<Level, { bytes: number; ratio: number }> = {
  strict: { bytes: 1024, ratio: 0.15 },
  normal: { bytes: 256, ratio: 0.1 },
  aggressive: { bytes: 256, ratio: 0.1 },
};

/** Room for the estimate's error, so that a result which is smaller on paper is smaller in fact. */
const TOKEN_MARGIN = { tokens: 12, ratio: 0.02 };

/** Of a long text, samples settle a saving that is plain. A close call is still counted in full. */
const SAMPLED_FROM = 256 * 1024;
const PLAIN_SAVING = 0.9;
const SAMPLES = { count: 256, length: 400 };

function sampleTokens(text: string): number {
  const step = Math.floor(text.length / SAMPLES.count);
  if (step <= SAMPLES.length) return estimateTokens(text);
  let tokens = 0;
  for (let at = 0; at < SAMPLES.count; at++) tokens += estimateTokens(text, at * step, at * step + SAMPLES.length);
  return (tokens * step) / SAMPLES.length;
}

/** The least saving that a level accepts. Settings can raise `strict`'s floors but not lower them. */
export function savingsFloor({ level, minSavingsBytes, minSavingsRatio }: Settings): { bytes: number; ratio: number } {
  const floor = FLOORS[level];
  const [bytes, ratio] = [minSavingsBytes ?? floor.bytes, minSavingsRatio ?? floor.ratio];
  return level === "strict"
    ? { bytes: Math.max(bytes, floor.bytes), ratio: Math.max(ratio, floor.ratio) }
    : { bytes, ratio };
}

/** Why `replacement` is not worth showing in place of what the model would have read, if it is not. */
export function checkWorth(
  wouldRead: { text: string; bytes: number },
  replacement: string,
  settings: Settings,
): string | undefined {
  const floor = savingsFloor(settings);
  const before = wouldRead.bytes;
  const saved = before - byteLength(replacement);
  const needed = Math.max(floor.bytes, Math.ceil(floor.ratio * before));
  if (saved < needed) return `saves ${saved} bytes, footer included, where ${needed} are needed`;
  const isPlain =
    wouldRead.text.length > SAMPLED_FROM && sampleTokens(replacement) < PLAIN_SAVING * sampleTokens(wouldRead.text);
  if (isPlain) return undefined;
  const enough = (estimateTokens(replacement) + TOKEN_MARGIN.tokens) / (1 - TOKEN_MARGIN.ratio);
  // As a rule the original's start already costs more than the replacement, and the rest need not be counted.
  const lengths = [Math.min(wouldRead.text.length, 2 * replacement.length + 256), wouldRead.text.length];
  return lengths.some((length) => estimateTokens(wouldRead.text, 0, length) >= enough)
    ? undefined
    : "saves bytes, but hardly any tokens";
}
