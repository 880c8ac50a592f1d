import { closeSync, constants, fstatSync, lstatSync, mkdirSync, openSync, readFileSync, type Stats } from "node:fs";
import { StoreError } from "./errors.ts";

function flawOf(stats: Stats): string | undefined {
  if (stats.isSymbolicLink()) return "is a symbolic link";
  // Windows has neither owners nor modes of this kind. There, the access list of the user's profile protects a folder.
  if (process.platform === "win32") return undefined;
  if (stats.uid !== process.getuid?.()) return "belongs to another user";
  return stats.mode & 0o077 ? "is open to other users" : undefined;
}

/** Whether the directory exists. Throws if it does, but is not the user's alone. */
export function checkPrivateDirectory(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  const flaw = flawOf(stats) ?? (stats.isDirectory() ? undefined : "is not a directory");
  if (flaw) throw new StoreError("unsafe", `${path} ${flaw}`);
  return true;
}

export function ensurePrivateDirectory(path: string): void {
  if (checkPrivateDirectory(path)) return;
  mkdirSync(path, { recursive: true, mode: 0o700 });
  checkPrivateDirectory(path);
}

export function readPrivateFile(path: string): string {
  if (lstatSync(path).isSymbolicLink()) throw new StoreError("unsafe", `${path} is a symbolic link`);
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    const flaw = flawOf(stats) ?? (stats.isFile() ? undefined : "is not a regular file");
    if (flaw) throw new StoreError("unsafe", `${path} ${flaw}`);
    return readFileSync(file, "utf8");
  } finally {
    closeSync(file);
  }
}
