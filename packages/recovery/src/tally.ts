import { fstatSync, ftruncateSync, lstatSync } from "node:fs";
import { append, touch, WRITABLE, withFile } from "./files.ts";

/**
 * A running total that processes can add to without a lock: a file that is one byte long for each unit stored.
 * It spares most writers counting what the store holds.
 */
export class Tally {
  constructor(
    readonly path: string,
    private readonly unitBytes: number,
  ) {}

  /** A file's size, rounded up as the tally counts it. */
  charge(bytes: number): number {
    return Math.ceil(bytes / this.unitBytes) * this.unitBytes;
  }

  /** The total. It is infinite when a count is due: at first, and once in each period. */
  read(now: number, periodMs: number): number {
    const stats = lstatSync(this.path, { throwIfNoEntry: false });
    const isCurrent = stats && Math.floor(stats.mtimeMs / periodMs) === Math.floor(now / periodMs);
    return isCurrent ? stats.size * this.unitBytes : Number.POSITIVE_INFINITY;
  }

  /** Returns the new total. */
  add(bytes: number, now: number): number {
    return append(this.path, ".".repeat(Math.ceil(bytes / this.unitBytes)), now) * this.unitBytes;
  }

  /** Sets the total to what `count` finds, plus whatever other writers added while it was counting. */
  recount(now: number, count: () => number): void {
    withFile(this.path, WRITABLE, (file) => {
      const before = fstatSync(file).size;
      const counted = Math.ceil(count() / this.unitBytes);
      ftruncateSync(file, counted + Math.max(0, fstatSync(file).size - before));
    });
    touch(this.path, now);
  }
}
