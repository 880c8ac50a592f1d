import { utf8Chunks } from "../model/text.ts";

/** Below this length, searching for each cue is quicker than an index. */
const MIN_INDEXED_LENGTH = 48 * 1024;
const SLOT_BITS = 18;
/** The index begins with a slot for each pair of bytes, which is all that a short cue has. */
const PAIRS = 1 << 16;

/** Answers whether a string occurs in `text`. A long text is read once, however many strings are asked for. */
export function cueFinder(text: string): (cue: string) => boolean {
  if (text.length < MIN_INDEXED_LENGTH) return (cue) => text.includes(cue);
  const seen = new Uint8Array(PAIRS + (1 << SLOT_BITS));
  let window = 0;
  for (const bytes of utf8Chunks(text)) window = markWindows(bytes, window, seen);
  return (cue) => hasEveryWindow(cue, seen) && text.includes(cue);
}

/** A window is four bytes in a row. Several share a slot, so the index can only rule a cue out. */
const slotOf = (window: number): number => PAIRS + (Math.imul(window, 0x9e3779b1) >>> (32 - SLOT_BITS));

function mark(window: number, seen: Uint8Array): void {
  seen[window & 0xffff] = 1;
  seen[slotOf(window)] = 1;
}

/** Four bytes to a read, which halves the time. */
function markWindows(bytes: Uint8Array, before: number, seen: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let window = before | 0;
  let at = 0;
  for (const last = bytes.length - 4; at <= last; at += 4) {
    const next = view.getInt32(at);
    mark((window << 8) | (next >>> 24), seen);
    mark((window << 16) | (next >>> 16), seen);
    mark((window << 24) | (next >>> 8), seen);
    mark(next, seen);
    window = next;
  }
  for (; at < bytes.length; at++) {
    window = (window << 8) | (bytes[at] as number);
    mark(window, seen);
  }
  return window;
}

function hasEveryWindow(cue: string, seen: Uint8Array): boolean {
  let window = 0;
  return new TextEncoder().encode(cue).every((byte, at) => {
    window = (window << 8) | byte;
    return (at < 1 || seen[window & 0xffff] === 1) && (at < 3 || seen[slotOf(window)] === 1);
  });
}
