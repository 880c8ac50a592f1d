import { indentOf } from "../model/text.ts";
import { cueFinder } from "./cues.ts";
import { CI_TIMESTAMP, findPrefixes, type Prefixes } from "./prefixes.ts";

/**
 * An output as numbered lines: offsets into one string, so that nothing is split or copied.
 * Colour codes and overwritten frames are already gone, and line numbers are still the original's.
 *
 *     api:test:  ✓ adds two numbers\r\n
 *     └─prefix─┘└──────text───────┘
 *     start     textStart         end
 */
export class Lines {
  readonly count: number;
  private readonly starts: Uint32Array;
  private readonly hasReturns: boolean;
  /** `null` once it is known that there are none. */
  private foundPrefixes: Prefixes | null | undefined;
  private foundStreams: Uint32Array[] | undefined;
  #findCue: ((cue: string) => boolean) | undefined;

  /** @param source The whole output as a terminal would show it. All offsets index it. */
  constructor(readonly source: string) {
    this.starts = startsOf(source);
    this.count = this.starts.length - 1;
    this.hasReturns = source.includes("\r");
  }

  /** What profiles read: the line without its prefix and line end. Empty outside the output. */
  text(line: number): string {
    return this.has(line) ? this.source.slice(this.textStart(line), this.end(line)) : "";
  }

  /** What a CI system or task runner put in front of the line, or "". */
  prefix(line: number): string {
    return this.has(line) && this.prefixes ? this.source.slice(this.start(line), this.textStart(line)) : "";
  }

  /** Prefix and text. */
  whole(line: number): string {
    return this.has(line) ? this.source.slice(this.start(line), this.end(line)) : "";
  }

  /** The column of the text's first character that is not white space, or -1 for a blank line. */
  indent(line: number): number {
    return indentOf(this.source, this.textStart(line), this.end(line));
  }

  /** Whether the line, prefix included, begins with `text`. */
  startsWith(line: number, text: string): boolean {
    const start = this.start(line);
    // Comparing a slice is quicker than String's own startsWith.
    return start + text.length <= this.end(line) && this.source.slice(start, start + text.length) === text;
  }

  /** `start(count)` is the end of the output. */
  start(line: number): number {
    return this.has(line) ? (this.starts[line] as number) : this.source.length;
  }

  textStart(line: number): number {
    return this.start(line) + (this.prefixes?.lengths[line] ?? 0);
  }

  /** Before the LF or CRLF. */
  end(line: number): number {
    if (!this.has(line)) return this.source.length;
    let end = this.starts[line + 1] as number;
    if (line < this.count - 1 || this.source.charCodeAt(end - 1) === 10) end--;
    return this.hasReturns && end > this.start(line) && this.source.charCodeAt(end - 1) === 13 ? end - 1 : end;
  }

  /** The line that holds `offset`. */
  lineAt(offset: number): number {
    let low = 0;
    for (let high = this.count - 1; low < high; ) {
      const middle = (low + high + 1) >>> 1;
      if (this.start(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Whether any of the strings occurs in the output. */
  mentions(cues: readonly string[]): boolean {
    this.#findCue ??= cueFinder(this.source);
    return cues.some(this.#findCue);
  }

  get hasPrefixes(): boolean {
    return this.prefixes !== null;
  }

  /** Equal for the lines of one job or task; 0 for lines without a label. */
  streamOf(line: number): number {
    return this.prefixes?.streams[line] ?? 0;
  }

  /** Whether two lines say the same in the same job or task, timestamps aside. */
  areAlike(a: number, b: number): boolean {
    const length = this.end(a) - this.textStart(a);
    if (length !== this.end(b) - this.textStart(b) || this.streamOf(a) !== this.streamOf(b)) return false;
    if (length > 0 && this.text(a) !== this.text(b)) return false;
    return !this.prefixes || this.prefix(a).replace(CI_TIMESTAMP, "") === this.prefix(b).replace(CI_TIMESTAMP, "");
  }

  /** The line numbers of each job or task, so that interleaved reports can be read one at a time. */
  get streams(): readonly Uint32Array[] {
    this.foundStreams ??= groupByValue(this.prefixes?.streams ?? new Uint32Array(this.count));
    return this.foundStreams;
  }

  private has(line: number): boolean {
    return line >= 0 && line < this.count;
  }

  private get prefixes(): Prefixes | null {
    if (this.foundPrefixes === undefined) this.foundPrefixes = findPrefixes(this.source, this.starts) ?? null;
    return this.foundPrefixes;
  }
}

/** Each line's start, and then the end of the text. A final line end closes the last line; it does not open another. */
function startsOf(text: string): Uint32Array {
  let starts = new Uint32Array(2 + (text.length >> 5));
  let count = 0;
  for (let at = 0; at < text.length; ) {
    if (count + 2 > starts.length) {
      const grown = new Uint32Array(Math.min(2 * starts.length, text.length + 2));
      grown.set(starts);
      starts = grown;
    }
    starts[count++] = at;
    at = text.indexOf("\n", at) + 1 || text.length;
  }
  starts[count] = text.length;
  return starts.subarray(0, count + 1);
}

/** The indexes of each value, with the groups in the order of their first members. */
function groupByValue(values: Uint32Array): Uint32Array[] {
  const groups: { size: number; next: number }[] = [];
  const byValue: (typeof groups)[number][] = [];
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    const group = byValue[value];
    if (group) group.size++;
    else {
      byValue[value] = { size: 1, next: 0 };
      groups.push(byValue[value]);
    }
  }
  const indexes = new Uint32Array(values.length);
  let taken = 0;
  const members = groups.map((group) => {
    group.next = taken;
    taken += group.size;
    return indexes.subarray(group.next, taken);
  });
  for (let index = 0; index < values.length; index++) {
    const group = byValue[values[index] as number] as (typeof groups)[number];
    indexes[group.next++] = index;
  }
  return members;
}
