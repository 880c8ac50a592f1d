import type { Lines } from "../../lines/lines.ts";

/** A word on this share of the lines is a part of what the output keeps saying. */
const COMMON_SHARE = 0.1;
const READ_LENGTH = 200;
/** Enough lines to tell which words are common. */
const SAMPLE_LINES = 2000;

/**
 * In output that says a few things many times, the line that matters may hold no keyword: it is the one that differs.
 * Gives the lines of the rarest shapes, as many as `most`, and the first of every other shape if there are few.
 */
export function rareLines(lines: Lines, mayGo: (line: number) => boolean, most: number): number[] {
  const candidates = Array.from({ length: lines.count }, (_, line) => line).filter(mayGo);
  const wordsOf = (line: number): string[] =>
    lines
      .text(line)
      .slice(0, READ_LENGTH)
      .match(/[A-Za-z]{2,}/g) ?? [];
  const common = commonWords(candidates, wordsOf);
  const byShape = new Map<string, number[]>();
  for (const line of candidates) {
    const words = wordsOf(line);
    const shape = `${words.filter((word) => common.has(word)).join(" ")} ${words.length}`;
    if (!byShape.has(shape)) byShape.set(shape, []);
    byShape.get(shape)?.push(line);
  }
  const shapes = [...byShape.values()].sort((a, b) => a.length - b.length);
  const rare = shapes.filter(({ length }) => length <= 3).flat();
  // Where most lines are unlike each other, none stands out.
  if (rare.length > most) return [];
  return shapes.length > most ? rare : [...rare, ...shapes.flatMap((alike) => alike.slice(0, 1))];
}

function commonWords(candidates: readonly number[], wordsOf: (line: number) => string[]): Set<string> {
  const step = Math.ceil(candidates.length / SAMPLE_LINES);
  const sample = candidates.filter((_, at) => at % step === 0);
  const counts = new Map<string, number>();
  for (const line of sample) for (const word of new Set(wordsOf(line))) counts.set(word, (counts.get(word) ?? 0) + 1);
  return new Set([...counts].filter(([, count]) => count >= COMMON_SHARE * sample.length).map(([word]) => word));
}
