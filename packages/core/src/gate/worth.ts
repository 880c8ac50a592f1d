import { byteLength } from "../model/text.ts";
import { estimateTokens, sampleTokens } from "../model/tokens.ts";
import type { Settings } from "../model/types.ts";

const STRICT_FLOOR = { bytes: 1024, ratio: 0.15 };
const USUAL_FLOOR = { bytes: 128, ratio: 0.1 };
/** A read loses only line numbers and needs no stored original, so any saving is enough. */
const READ_FLOOR = { bytes: 1, ratio: 0 };
/** A saving of this many tokens is taken whatever its share, unless the user has set a share. */
const LARGE_SAVING = 60;

/** Room for the estimate's error, so that a result which is smaller on paper is smaller in fact. */
const TOKEN_MARGIN = 12;

/** Of a long text, samples settle a saving that is plain. A close call is still counted in full. */
const SAMPLED_FROM = 256 * 1024;
const PLAIN_SAVING = 0.9;

/** The least saving that a level accepts. Settings can raise `strict`'s floors but not lower them. */
export function savingsFloor(settings: Settings, isRead = false): { bytes: number; ratio: number } {
  const { level, minSavingsBytes, minSavingsRatio } = settings;
  const floor = level === "strict" ? STRICT_FLOOR : isRead ? READ_FLOOR : USUAL_FLOOR;
  const [bytes, ratio] = [minSavingsBytes ?? floor.bytes, minSavingsRatio ?? floor.ratio];
  return level === "strict"
    ? { bytes: Math.max(bytes, floor.bytes), ratio: Math.max(ratio, floor.ratio) }
    : { bytes, ratio };
}

/** Why `replacement` is not worth showing in place of what the model would have read, if it is not. */
export function checkWorth(
  wouldRead: string,
  replacement: string,
  settings: Settings,
  isRead: boolean,
): string | undefined {
  const floor = savingsFloor(settings, isRead);
  const before = byteLength(wouldRead);
  const saved = before - byteLength(replacement);
  const share = Math.ceil(floor.ratio * before);
  const takesLargeSaving = settings.level !== "strict" && settings.minSavingsRatio === undefined;
  const isEnough = saved >= Math.max(floor.bytes, share);
  const shortfall = `saves ${saved} bytes, footer included, where ${Math.max(floor.bytes, share)} are needed`;
  if (saved < floor.bytes || !(isEnough || takesLargeSaving)) return shortfall;

  if (wouldRead.length > SAMPLED_FROM && sampleTokens(replacement) < PLAIN_SAVING * sampleTokens(wouldRead))
    return undefined;
  const savedTokens = estimateTokens(wouldRead) - estimateTokens(replacement);
  if (isEnough) return savedTokens >= TOKEN_MARGIN ? undefined : "saves bytes, but hardly any tokens";
  return savedTokens >= LARGE_SAVING ? undefined : shortfall;
}
