import type { Lines } from "../lines/lines.ts";
import type { Gravity, Protection } from "../model/protection.ts";
import { isComparedValue, isSignal, isTotal, namesTrouble, showsFailure } from "../model/recognisers/signal.ts";

const WARNING = /warn|deprecat|⚠/i;
const MAX_EXAMINED = 2000;

/** Ranks the lines that must stay, for an output in which not all of them can. */
export function gravityOf(lines: Lines, protection: Protection, line: number): Gravity | undefined {
  const place = protection.placeOf(line);
  if (place === "kept") return "error";
  if (place === "contents" || place === "hits" || place === "lockfile" || !protection.mustStay(line)) return undefined;
  const text = lines.text(line).slice(0, MAX_EXAMINED);
  if (showsFailure(text) || isComparedValue(text) || (namesTrouble(text) && !WARNING.test(text))) return "error";
  if (isTotal(text)) return "total";
  return isSignal(text) ? "warning" : "detail";
}
