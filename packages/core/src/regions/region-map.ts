import type { Region } from "../model/regions.ts";
import type { LineRange } from "../model/types.ts";

/** `undefined` stands for a program's own words. */
const KINDS = [undefined, "contents", "unattributed", "sensitive", "hits", "lockfile"] as const;

/** Each line's kind of region, while the finders' answers are laid over one another. */
export class RegionMap {
  private readonly kinds: Uint8Array;

  constructor(count: number) {
    this.kinds = new Uint8Array(count);
  }

  /** A line that has a kind keeps it. */
  mark({ kind, from, to }: Region): void {
    const code = KINDS.indexOf(kind);
    for (let line = from; line < to; line++) this.kinds[line] ||= code;
  }

  release({ from, to }: LineRange): void {
    this.kinds.fill(0, from, to);
  }

  regions(): Region[] {
    const { kinds } = this;
    const regions: Region[] = [];
    for (let from = 0, to = 1; from < kinds.length; from = to++) {
      while (to < kinds.length && kinds[to] === kinds[from]) to++;
      const kind = KINDS[kinds[from] as number];
      if (kind) regions.push({ kind, from, to });
    }
    return regions;
  }
}
