import { Lines } from "../lines/lines.ts";

/** Which lines of the original the runtime's cut has: it shows a start, an end, or both, among words of its own. */
export function linesInCut(original: string, cut: string): (line: number) => boolean {
  const lines = new Lines(original);
  const shown = cut.split("\n").map((text) => text.trim());
  const texts = new Set(shown);
  const isShown = (line: number): boolean => texts.has(lines.whole(line).trim());
  const most = Math.min(shown.length, lines.count);
  let [atStart, atEnd] = [0, 0];
  while (atStart < most && isShown(atStart)) atStart++;
  while (atEnd < most && isShown(lines.count - 1 - atEnd)) atEnd++;
  return (line) => line < atStart || line >= lines.count - atEnd;
}
