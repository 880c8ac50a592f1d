import type { Lines } from "@tof/core/internal";
import { bestEffort, withDeadline } from "@tof/pipeline";
import { MAX_SHOWN_LINES, numbered, type Span, whereToGoOn } from "./text-file.ts";

const CONTEXT_LINES = 10;
const PATTERN_DEADLINE_MS = 2000;

export interface Relevant {
  /** The lines around each match, with `--` where some are left out. */
  shown: string[];
  /** Why there may be matches that were not found. */
  caveat: string | undefined;
}

/** A line matches if it holds `focus` as text or as a regular expression, in any case. */
export function relevantLines(lines: Lines, span: Span, focus: string): Relevant {
  const isShown = new Uint8Array(lines.count);
  const showMatches = (matches: (line: string) => boolean): true => {
    for (let at = span.from; at < span.to; at++)
      if (matches(lines.whole(at))) isShown.fill(1, Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1);
    return true;
  };
  const wanted = focus.toLowerCase();
  showMatches((line) => line.toLowerCase().includes(wanted));
  const pattern = bestEffort(() => new RegExp(focus, "i"));
  const hasEnded = !pattern || withDeadline(PATTERN_DEADLINE_MS, () => showMatches((line) => pattern.test(line)));
  const timedOut = `focus timed out as a regular expression after ${PATTERN_DEADLINE_MS} ms, so matches may be missing. Simplify it.`;
  return { shown: excerpts(lines, span, isShown), caveat: hasEnded ? undefined : timedOut };
}

function excerpts(lines: Lines, { from, to }: Span, isShown: Uint8Array): string[] {
  const shown: string[] = [];
  for (let at = from; at < to; at++) {
    if (!isShown[at]) continue;
    if (shown.length >= MAX_SHOWN_LINES) return [...shown, whereToGoOn(at)];
    if (shown.length > 0 && !isShown[at - 1]) shown.push("--");
    shown.push(numbered(lines.whole(at), at));
  }
  return shown;
}
