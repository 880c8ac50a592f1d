import type { Passage } from "./passages.ts";

/** The longest marker for a gap, with its line end. */
export const GAP_BYTES = 80;

/** The passages that are chosen so far, and what they take up with the markers between them. */
export class Selection {
  /** With none chosen, all is one gap. */
  bytes = GAP_BYTES;
  private readonly chosen: Uint8Array;

  constructor(
    private readonly passages: readonly Passage[],
    private readonly room: number,
  ) {
    this.chosen = new Uint8Array(passages.length);
  }

  has(at: number): boolean {
    return this.chosen[at] === 1;
  }

  /** Adds the passage if the whole then stays within `limit` bytes, and says whether it is in. */
  add(at: number, limit = this.room): boolean {
    const passage = this.passages[at];
    if (!passage || this.has(at)) return passage !== undefined;
    // It splits a gap in two, shortens one, or closes one.
    const gapsBeside = [at - 1, at + 1].filter((beside) => this.chosen[beside] === 0).length;
    const bytes = this.bytes + passage.bytes + (gapsBeside - 1) * GAP_BYTES;
    if (bytes > Math.min(limit, this.room)) return false;
    this.chosen[at] = 1;
    this.bytes = bytes;
    return true;
  }

  /** Adds passages in turn until one does not fit, or `allowance` more bytes are spent. */
  addWhileFitting(places: Iterable<number>, allowance = this.room): void {
    const limit = this.bytes + allowance;
    for (const at of places) if (!this.add(at, limit)) return;
  }

  /** Adds those of the passages that fit within `allowance` more bytes. */
  addThoseFitting(places: Iterable<number>, allowance = this.room): void {
    const limit = this.bytes + allowance;
    for (const at of places) this.add(at, limit);
  }
}
