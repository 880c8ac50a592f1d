import { MUST_STAY, withoutEscapes } from "../model/recognisers.ts";

const FRAME_END = /[\r\b]|\x1b\[[01]?G/g;

/** The scan may remove escape codes, and overwritten frames that hold no signal. */
export function checkScan(original: string, scanned: string): string | undefined {
  if (scanned === original || withoutEscapes(original) === withoutEscapes(scanned)) return undefined;
  const shown = scanned.split("\n");
  const raw = original.split("\n");
  if (raw.length !== shown.length) return "the scan changed the number of lines";
  for (const [index, before] of raw.entries()) {
    const after = shown[index] as string;
    if (before === after || withoutEscapes(before) === withoutEscapes(after)) continue;
    if (before.replace(/\r$/, "").search(FRAME_END) < 0) return `the scan changed the text of line ${index + 1}`;
    const visible = withoutEscapes(after);
    const frames = withoutEscapes(before.replace(FRAME_END, "\n"));
    const lost = MUST_STAY.flatMap((pattern) => frames.match(pattern) ?? []).find(
      (word) => !visible.includes(word.trim()),
    );
    if (lost) return `an overwritten frame on line ${index + 1} holds signal`;
  }
  return undefined;
}
