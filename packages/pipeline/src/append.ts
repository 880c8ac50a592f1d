import { closeSync, constants, fstatSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { ensurePrivateDirectory } from "@tof/recovery";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_WRONLY } = constants;

/** Appends in one write, which concurrent writers cannot tear, and returns the file's new size. */
export function appendPrivately(path: string, text: string): number {
  ensurePrivateDirectory(dirname(path));
  const file = openSync(path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0o600);
  try {
    writeSync(file, text);
    return fstatSync(file).size;
  } finally {
    closeSync(file);
  }
}
