import { countLines } from "../text.ts";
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
  private foundPrefixes: Prefixes | undefined;
  private foundStreams: Uint32Array[] | undefined;

  /** @param source The whole output as a terminal would show it. All offsets index it. */
  constructor(readonly source: string) {
    this.count = countLines(source);
    this.starts = new Uint32Array(this.count + 1);
    for (let line = 1; line < this.count; line++) {
      this.starts[line] = source.indexOf("\n", this.starts[line - 1]) + 1;
    }
    this.starts[this.count] = source.length;
  }

  /** What profiles read: the line without its prefix and line end. Empty outside the output. */
  text(line: number): string {
    return this.has(line) ? this.source.slice(this.textStart(line), this.end(line)) : "";
  }

  /** What a CI system or task runner put in front of the line, or "". */
  prefix(line: number): string {
    return this.has(line) ? this.source.slice(this.start(line), this.textStart(line)) : "";
  }

  /** Prefix and text. */
  whole(line: number): string {
    return this.has(line) ? this.source.slice(this.start(line), this.end(line)) : "";
  }

  /** `start(count)` is the end of the output. */
  start(line: number): number {
    return this.starts[line] ?? this.source.length;
  }

  textStart(line: number): number {
    return this.start(line) + (this.prefixes.lengths[line] ?? 0);
  }

  /** Before the LF or CRLF. */
  end(line: number): number {
    const start = this.start(line);
    let end = this.start(line + 1);
    if (end > start && this.source.charCodeAt(end - 1) === 10) end--;
    if (end > start && this.source.charCodeAt(end - 1) === 13) end--;
    return end;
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

  /** Equal for the lines of one job or task; 0 for lines without a label. */
  streamOf(line: number): number {
    return this.prefixes.streams[line] ?? 0;
  }

  /** Whether two lines say the same in the same job or task, timestamps aside. */
  areAlike(a: number, b: number): boolean {
    const isAlike = this.streamOf(a) === this.streamOf(b) && this.text(a) === this.text(b);
    return isAlike && this.prefix(a).replace(CI_TIMESTAMP, "") === this.prefix(b).replace(CI_TIMESTAMP, "");
  }

  /** The line numbers of each job or task, so that interleaved reports can be read one at a time. */
  get streams(): readonly Uint32Array[] {
    this.foundStreams ??= groupByValue(this.prefixes.streams);
    return this.foundStreams;
  }

  private has(line: number): boolean {
    return line >= 0 && line < this.count;
  }

  private get prefixes(): Prefixes {
    this.foundPrefixes ??= findPrefixes(this.source, this.starts, this.count);
    return this.foundPrefixes;
  }
}

function groupByValue(values: Uint32Array): Uint32Array[] {
  const sizes = new Map<number, number>();
  for (const value of values) sizes.set(value, (sizes.get(value) ?? 0) + 1);
  const groups = new Map([...sizes].map(([value, size]) => [value, { members: new Uint32Array(size), filled: 0 }]));
  values.forEach((value, index) => {
    const group = groups.get(value);
    if (group) group.members[group.filled++] = index;
  });
  return [...groups.values()].map(({ members }) => members);
}
