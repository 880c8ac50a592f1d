import type { Lines } from "../lines/lines.ts";
import type { ProfileInfo } from "../model/profile.ts";

export const HIT_LABELS: ProfileInfo = { name: "hit-labels", version: 1, level: "normal" };

const LABEL = "  Line ";
const NUMBER = /^\d+: /;
/** Fewer hits than this do not pay for the note. */
const MIN_HITS = 12;

/** The spans of the word that some search tools put before each hit's number. It goes from every hit, or from none. */
export function hitLabels(lines: Lines, isHit: (line: number) => boolean): number[] {
  if (!lines.source.includes(`\n${LABEL}`)) return [];
  const spans: number[] = [];
  for (let line = 0; line < lines.count; line++) {
    const text = lines.whole(line);
    // A line that begins with a number of its own would read as a hit.
    if (NUMBER.test(text)) return [];
    if (!text.startsWith(LABEL) || !NUMBER.test(text.slice(LABEL.length))) continue;
    if (!isHit(line)) return [];
    spans.push(lines.start(line), lines.start(line) + LABEL.length);
  }
  return spans.length >= 2 * MIN_HITS ? spans : [];
}
