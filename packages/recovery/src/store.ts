import { closeSync, openSync, readdirSync, renameSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Entry, formatEntry, type Original, parseEntry } from "./entry.ts";
import { hasCode, StoreError } from "./errors.ts";
import { type EntryName, formatEntryName, isHandle, isSessionKey, parseEntryName, sessionKey } from "./names.ts";
import { checkPrivateDirectory, ensurePrivateDirectory, readPrivateFile } from "./private-files.ts";
import { addToTally, tallyIn } from "./tally.ts";

export interface Limits {
  ttlMinutes: number;
  maxSessionBytes: number;
}

export interface Usage {
  entries: number;
  bytes: number;
}

interface EntryFile extends EntryName {
  path: string;
}

/** `wx` fails on anything that is already there, a symbolic link included. */
const EXCLUSIVE = { flag: "wx", mode: 0o600 } as const;

/** Keeps originals in `<root>/<session key>/`. Any number of processes may share one root, without a lock. */
export class RecoveryStore {
  constructor(
    readonly root: string,
    private readonly now: () => number = Date.now,
  ) {}

  /** Stores an original, or throws. It never evicts an entry: the model may have been shown its handle. */
  put(session: string, handle: string, original: Original, limits: Limits): void {
    assertHandle(handle);
    const createdAt = this.now();
    const expiresAt = Math.round(createdAt + limits.ttlMinutes * 60_000);
    const entry: Entry = { version: 1, handle, createdAt, expiresAt, ...original };
    const name = { handle, expiresAt, bytes: 0 };
    for (const piece of formatEntry(entry)) name.bytes += Buffer.byteLength(piece);
    const folder = join(this.root, sessionKey(session));
    const path = join(folder, formatEntryName({ ...name, isTemporary: false }));
    const temporary = join(folder, formatEntryName({ ...name, isTemporary: true }));

    this.reserve(folder, path);
    try {
      // Counted after reserving, so that writers who race each see the other and the quota holds.
      // The other half is a margin for a tally that a clean-up removed just as a writer came.
      if (addToTally(folder, name.bytes, createdAt) > limits.maxSessionBytes / 2) this.checkQuota(folder, limits);
      writePieces(temporary, formatEntry(entry));
      renameSync(temporary, path);
    } catch (error) {
      remove({ path: temporary });
      remove({ path });
      removeIfEmpty(folder);
      throw error;
    }
  }

  /** The original under a handle, from whichever session. */
  get(handle: string): Entry {
    assertHandle(handle);
    for (const folder of this.folders()) {
      const file = filesIn(folder).find((candidate) => candidate.handle === handle && !candidate.isTemporary);
      if (!file) continue;
      if (this.hasExpired(file)) throw new StoreError("expired", `the original under ${handle} has expired`);
      return parseEntry(readPrivateFile(file.path), handle);
    }
    throw new StoreError("not-found", `the original under ${handle} has expired, or was never stored here`);
  }

  /** A session's latest originals, newest first. */
  latest(session: string, limit: number): Entry[] {
    return this.folders(session)
      .flatMap(filesIn)
      .filter((file) => !file.isTemporary && !this.hasExpired(file))
      .sort((a, b) => b.expiresAt - a.expiresAt)
      .slice(0, limit)
      .map((file) => parseEntry(readPrivateFile(file.path), file.handle));
  }

  /** The handles that `get` would find now. */
  liveHandles(): Set<string> {
    const live = this.folders()
      .flatMap(filesIn)
      .filter((file) => !file.isTemporary && !this.hasExpired(file));
    return new Set(live.map(({ handle }) => handle));
  }

  usage(): Usage {
    return usageOf(this.folders().flatMap(filesIn));
  }

  removeExpired(): Usage {
    return removeFrom(this.folders(), (file) => this.hasExpired(file));
  }

  removeSession(session: string): Usage {
    return removeFrom(this.folders(session), () => true);
  }

  removeAll(): Usage {
    return removeFrom(this.folders(), () => true);
  }

  private checkQuota(folder: string, { maxSessionBytes }: Limits): void {
    const live = filesIn(folder).filter((file) => !(this.hasExpired(file) && remove(file)));
    if (usageOf(live).bytes > maxSessionBytes)
      throw new StoreError("full", `the session's originals would exceed ${maxSessionBytes} bytes`);
  }

  private reserve(folder: string, path: string): void {
    for (let attempt = 1; ; attempt++) {
      ensurePrivateDirectory(this.root);
      ensurePrivateDirectory(folder);
      try {
        writeFileSync(path, "", EXCLUSIVE);
        return;
      } catch (error) {
        // A clean-up may remove the folder while it is still empty.
        if (attempt === 3 || !hasCode(error, "ENOENT")) throw error;
      }
    }
  }

  private folders(session?: string): string[] {
    if (!checkPrivateDirectory(this.root)) return [];
    const wanted = session === undefined ? undefined : sessionKey(session);
    return readdirSync(this.root, { withFileTypes: true })
      .filter((item) => item.isDirectory() && isSessionKey(item.name) && (wanted ?? item.name) === item.name)
      .map(({ name }) => join(this.root, name));
  }

  private hasExpired({ expiresAt }: EntryName): boolean {
    return expiresAt <= this.now();
  }
}

function assertHandle(handle: string): void {
  if (!isHandle(handle))
    throw new StoreError("bad-handle", `${JSON.stringify(handle)} is not a handle: one has 15 digits`);
}

/** Only files that the store named: it neither counts nor removes any other. */
function filesIn(folder: string): EntryFile[] {
  try {
    return readdirSync(folder).flatMap((name) => {
      const parsed = parseEntryName(name);
      return parsed ? [{ ...parsed, path: folder + sep + name }] : [];
    });
  } catch (error) {
    if (hasCode(error, "ENOENT")) return [];
    throw error;
  }
}

function usageOf(files: readonly EntryFile[]): Usage {
  const entries = files.filter(({ isTemporary }) => !isTemporary);
  return { entries: entries.length, bytes: entries.reduce((sum, { bytes }) => sum + bytes, 0) };
}

function removeFrom(folders: readonly string[], goes: (file: EntryFile) => boolean): Usage {
  const removed = folders.flatMap(filesIn).filter((file) => goes(file) && remove(file));
  for (const folder of folders) removeIfEmpty(folder);
  return usageOf(removed);
}

function removeIfEmpty(folder: string): void {
  if (filesIn(folder).length > 0) return;
  remove({ path: tallyIn(folder) });
  try {
    rmdirSync(folder);
  } catch (error) {
    if (!hasCode(error, "ENOTEMPTY", "EEXIST", "ENOENT")) throw error;
  }
}

function writePieces(path: string, pieces: Iterable<string>): void {
  const file = openSync(path, EXCLUSIVE.flag, EXCLUSIVE.mode);
  try {
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

function remove({ path }: { path: string }): boolean {
  try {
    unlinkSync(path);
    return true;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return false;
    throw error;
  }
}
