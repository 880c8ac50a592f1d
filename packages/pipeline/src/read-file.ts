import { closeSync, constants, fstatSync, openSync, readFileSync, statSync } from "node:fs";
import { hasCode } from "./errors.ts";

/** A file's bytes, or `undefined` if it does not exist. It neither waits on a FIFO nor reads a device. */
export function readRegularFile(path: string, maxBytes: number): Buffer | undefined {
  let file: number;
  try {
    // Most settings files do not exist, and an exception for each would cost more than the reading.
    if (!statSync(path, { throwIfNoEntry: false })) return undefined;
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
    throw error;
  }
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) throw new Error("not a regular file");
    if (stats.size > maxBytes) throw new Error(`larger than ${maxBytes} bytes`);
    return readFileSync(file);
  } finally {
    closeSync(file);
  }
}
