/** The index has about eight slots for each character, up to this many bits' worth. */
const MAX_SLOT_BITS = 18;
const LAST_TWO = 0xffff;

/** Answers whether a string occurs in `text`. The text is read once, however many strings are asked for. */
export function cueFinder(text: string): (cue: string) => boolean {
  const bits = Math.min(MAX_SLOT_BITS, Math.ceil(Math.log2(text.length + 1)) + 3);
  const seen = buildIndex(text, bits);
  return (cue) => hasEveryWindow(cue, seen, bits) && text.includes(cue);
}

/** A window is the last four characters, as one number. */
const slide = (window: number, code: number): number => (window << 8) ^ code;

/** Several windows share a slot, so the index can only rule a cue out. */
const slotOf = (window: number, bits: number): number => Math.imul(window, 0x9e3779b1) >>> (32 - bits);

/** Marks each window, and its last two characters, which are all that a short cue has. */
function buildIndex(text: string, bits: number): Uint8Array {
  const seen = new Uint8Array(1 << bits);
  for (let at = 0, window = 0; at < text.length; at++) {
    window = slide(window, text.charCodeAt(at));
    seen[slotOf(window, bits)] = 1;
    seen[slotOf(window & LAST_TWO, bits)] = 1;
  }
  return seen;
}

function hasEveryWindow(cue: string, seen: Uint8Array, bits: number): boolean {
  for (let at = 0, window = 0; at < cue.length; at++) {
    window = slide(window, cue.charCodeAt(at));
    if (at >= 1 && seen[slotOf(at >= 3 ? window : window & LAST_TWO, bits)] === 0) return false;
  }
  return true;
}
