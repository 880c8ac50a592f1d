import { closeSync, constants, fstatSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_WRONLY } = constants;

const UNIT_BYTES = 1024;
/** How often a busy session's folder is listed all the same, for its expired entries to go. */
const SWEEP_MS = 5 * 60_000;

export const tallyIn = (folder: string): string => join(folder, "tally");

/**
 * Adds an entry to a session's tally: a file that grows by a byte for each KiB ever stored there, so that most
 * writers need not list the folder. Returns an upper bound on the session's bytes, or infinity if it is time to count.
 */
export function addToTally(folder: string, bytes: number, now: number): number {
  const file = openSync(tallyIn(folder), O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0o600);
  try {
    const before = fstatSync(file);
    writeSync(file, ".".repeat(Math.ceil(bytes / UNIT_BYTES)));
    const isDue = before.size === 0 || Math.floor(before.mtimeMs / SWEEP_MS) !== Math.floor(now / SWEEP_MS);
    return isDue ? Number.POSITIVE_INFINITY : fstatSync(file).size * UNIT_BYTES;
  } finally {
    closeSync(file);
  }
}
