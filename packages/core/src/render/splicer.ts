/** Parts are joined this many at a time, so that a long output never holds a string for each of its lines. */
const BATCH = 2048;

/** Copies a text from start to end, with replacements from two layers. Those of each layer come in order. */
export class Splicer {
  private readonly scheduled: { bounds: number[]; inserts: string[] } = { bounds: [], inserts: [] };
  private applied = 0;
  private cursor = 0;
  private parts: string[] = [];
  private readonly batches: string[] = [];

  constructor(private readonly source: string) {}

  /** A replacement of the first layer, made when the second reaches it. */
  schedule(start: number, end: number, insert: string): void {
    this.scheduled.bounds.push(start, end);
    this.scheduled.inserts.push(insert);
  }

  splice(start: number, end: number, insert: string): void {
    this.catchUp(start, end > start);
    this.apply(start, end, insert);
  }

  finish(): string {
    this.splice(this.source.length, this.source.length, "");
    return [...this.batches, ...this.parts].join("");
  }

  /** At one offset, what only inserts comes before what removes, and otherwise the first layer is first. */
  private catchUp(offset: number, removes: boolean): void {
    const { bounds, inserts } = this.scheduled;
    for (; this.applied < inserts.length; this.applied++) {
      const start = bounds[2 * this.applied] as number;
      const end = bounds[2 * this.applied + 1] as number;
      if (start > offset || (start === offset && end > start && !removes)) return;
      this.apply(start, end, inserts[this.applied] as string);
    }
  }

  private apply(start: number, end: number, insert: string): void {
    if (start > this.cursor) this.parts.push(this.source.slice(this.cursor, start));
    if (insert !== "") this.parts.push(insert);
    this.cursor = Math.max(this.cursor, start, end);
    if (this.parts.length < BATCH) return;
    this.batches.push(this.parts.join(""));
    this.parts = [];
  }
}
