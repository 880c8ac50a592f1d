import {
  closeSync,
  constants,
  fstatSync,
  futimesSync,
  lutimesSync,
  openSync,
  readdirSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { hasCode } from "./errors.ts";
import { ensurePrivateDirectory } from "./private-files.ts";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_WRONLY } = constants;

/** Any number of processes share the store without a lock, so a file can go at any moment. */
export function unlessGone<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

/** Makes the folders and runs `write`. It tries again if a clean-up removed one while it was still empty. */
export function inFolders(folders: readonly string[], write: () => void): void {
  for (let attempt = 1; ; attempt++) {
    try {
      for (const folder of folders) ensurePrivateDirectory(folder);
      write();
      return;
    } catch (error) {
      if (attempt === 3 || !hasCode(error, "ENOENT")) throw error;
    }
  }
}

export const namesIn = (folder: string): string[] => unlessGone(() => readdirSync(folder)) ?? [];

export function withFile<Value>(path: string, flags: number | string, work: (file: number) => Value): Value {
  const file = openSync(path, flags, 0o600);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

/** `wx` fails on anything that is already there, a symbolic link included. */
export function writeNewFile(path: string, pieces: Iterable<string>, beforeWriting?: () => void): void {
  withFile(path, "wx", (file) => {
    beforeWriting?.();
    for (const piece of pieces) writeFileSync(file, piece);
  });
}

export const WRITABLE = O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK;

/** Appends in one write, which other writers cannot tear, and dates the file. Returns its new size. */
export function append(path: string, text: string, time: number): number {
  return withFile(path, WRITABLE | O_APPEND, (file) => {
    writeFileSync(file, text);
    futimesSync(file, new Date(time), new Date(time));
    return fstatSync(file).size;
  });
}

/** Dates a file, if it is there. */
export function touch(path: string, time: number): void {
  unlessGone(() => lutimesSync(path, new Date(time), new Date(time)));
}

/** Whether it was this call that removed the file. */
export function remove(path: string): boolean {
  const removed = unlessGone(() => {
    unlinkSync(path);
    return true;
  });
  return removed ?? false;
}

/** Whether it was this call that removed the folder. */
export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch (error) {
    if (!hasCode(error, "ENOTEMPTY", "EEXIST", "ENOENT")) throw error;
    return false;
  }
}
