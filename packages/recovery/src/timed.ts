import { lstatSync, readdirSync, renameSync } from "node:fs";
import { join, sep } from "node:path";
import { type Entry, formatEntry, type Original, parseEntry, sizeOfEntry } from "./entry.ts";
import { StoreError } from "./errors.ts";
import { append, inFolders, namesIn, remove, removeIfEmpty, unlessGone, writeNewFile } from "./files.ts";
import { isSessionKey, newHandle, sessionKey } from "./names.ts";
import { checkPrivateDirectory, readPrivateFile } from "./private-files.ts";
import { Tally } from "./tally.ts";
import { type Usage, usageOf } from "./usage.ts";

export interface Limits {
  ttlMinutes: number;
  maxSessionBytes: number;
}

/** A file's name holds all that quota and expiry need, so a listing answers both. */
const ENTRY_NAME = /^(\d{15})-(\d{1,16})-(\d{1,12})\.(json|(?:\d{15}\.)?tmp)$/;
/** An empty file. None of the session's entries expires before its time of modification. */
const EXTENDED = "extended";
/** How often a busy session's folder is listed whatever its tally says, for its expired entries to go. */
const SWEEP_MS = 5 * 60_000;
const MINUTE_MS = 60_000;

interface EntryFile {
  path: string;
  handle: string;
  expiresAt: number;
  bytes: number;
  isTemporary: boolean;
}

/** Originals with a time to live, in `<root>/<session key>/<handle>-<expiry>-<bytes>.json`. */
export class TimedOriginals {
  constructor(
    private readonly root: string,
    private readonly now: () => number,
  ) {}

  /** A handle that is put again gets a second file. The later one counts, and the next count removes the other. */
  put(session: string, handle: string, original: Original, limits: Limits): void {
    const createdAt = this.now();
    const expiresAt = Math.round(createdAt + limits.ttlMinutes * MINUTE_MS);
    const entry: Entry = { version: 1, handle, createdAt, expiresAt, ...original };
    const bytes = sizeOfEntry(entry);
    const folder = this.folderOf(session);
    const stem = join(folder, `${handle}-${expiresAt}-${bytes}`);
    const temporary = `${stem}.${newHandle()}.tmp`;
    try {
      inFolders([this.root, folder], () =>
        // Counted once the file is there, so that writers who race each see the other and the quota holds.
        writeNewFile(temporary, formatEntry(entry), () => this.checkQuota(folder, bytes, limits)),
      );
      renameSync(temporary, `${stem}.json`);
    } catch (error) {
      if (error instanceof StoreError && error.problem === "unsafe") throw error;
      remove(temporary);
      removeFolderIfUnused(folder);
      throw error;
    }
  }

  extend(session: string, minutes: number): void {
    const folder = this.folderOf(session);
    if (checkPrivateDirectory(this.root) && checkPrivateDirectory(folder))
      unlessGone(() => append(join(folder, EXTENDED), "", this.now() + minutes * MINUTE_MS));
  }

  get(handle: string): Entry | "expired" | undefined {
    const copies = this.folders().flatMap((folder) => filesIn(folder, handle));
    const [file] = latestCopies(copies.filter(isComplete));
    if (!file) return undefined;
    if (this.hasExpired(file)) return "expired";
    // If the file has just gone, a later copy may have taken its place.
    return unlessGone(() => read(file)) ?? this.get(handle);
  }

  latest(session: string, limit: number): Entry[] {
    return this.liveIn(this.folders(session))
      .reverse()
      .slice(0, limit)
      .flatMap((file) => unlessGone(() => read(file)) ?? []);
  }

  liveHandles(): string[] {
    return this.liveIn(this.folders()).map(({ handle }) => handle);
  }

  usage(): Usage {
    return usageOfFiles(this.folders().flatMap((folder) => filesIn(folder)));
  }

  removeExpired(): Usage {
    return removeFrom(this.folders(), (file) => this.hasExpired(file));
  }

  /** Without a session, every one. */
  remove(session?: string): Usage {
    return removeFrom(this.folders(session), () => true);
  }

  private checkQuota(folder: string, bytes: number, { maxSessionBytes }: Limits): void {
    const tally = tallyIn(folder);
    const now = this.now();
    const isDue = tally.read(now, SWEEP_MS) === Number.POSITIVE_INFINITY;
    // The other half is a margin for a tally that a clean-up removed just as a writer came.
    if (tally.add(bytes, now) <= maxSessionBytes / 2 && !isDue) return;
    let used = 0;
    tally.recount(now, () => {
      used = this.sweep(folder);
      return used;
    });
    if (used > maxSessionBytes)
      throw new StoreError("full", `the session's originals would exceed ${maxSessionBytes} bytes`);
  }

  /** Removes what has expired or was put again. Returns the bytes of the rest, and of what is being written. */
  private sweep(folder: string): number {
    const files = filesIn(folder);
    const live = files.filter((file) => !this.hasExpired(file));
    const kept = new Set([...latestCopies(live.filter(isComplete)), ...live.filter((file) => file.isTemporary)]);
    for (const file of files) if (isComplete(file) && !kept.has(file)) remove(file.path);
    return usageOf(latestCopies([...kept]).map(({ bytes }) => bytes)).bytes;
  }

  private liveIn(folders: readonly string[]): EntryFile[] {
    const files = folders.flatMap((folder) => filesIn(folder));
    return latestCopies(files.filter((file) => isComplete(file) && !this.hasExpired(file)));
  }

  private folderOf(session: string): string {
    return join(this.root, sessionKey(session));
  }

  private folders(session?: string): string[] {
    if (!checkPrivateDirectory(this.root)) return [];
    const wanted = session === undefined ? undefined : sessionKey(session);
    return readdirSync(this.root, { withFileTypes: true })
      .filter((item) => item.isDirectory() && isSessionKey(item.name) && (wanted ?? item.name) === item.name)
      .map(({ name }) => join(this.root, name));
  }

  private hasExpired({ expiresAt }: EntryFile): boolean {
    return expiresAt <= this.now();
  }
}

const tallyIn = (folder: string): Tally => new Tally(join(folder, "tally"), 1024);
const isComplete = ({ isTemporary }: EntryFile): boolean => !isTemporary;
const read = ({ path, handle }: EntryFile): Entry => parseEntry(readPrivateFile(path), handle);

/** Only files that the store named: it neither counts nor removes any other. The soonest to expire come first. */
function filesIn(folder: string, namePrefix = ""): EntryFile[] {
  const files: EntryFile[] = [];
  for (const name of namesIn(folder)) {
    const [, handle, expiresAt, bytes, extension] = (name.startsWith(namePrefix) && ENTRY_NAME.exec(name)) || [];
    if (handle === undefined) continue;
    const path = folder + sep + name;
    files.push({ path, handle, expiresAt: Number(expiresAt), bytes: Number(bytes), isTemporary: extension !== "json" });
  }
  if (files.length === 0) return files;
  files.sort((a, b) => a.expiresAt - b.expiresAt);
  const extendedTo = lstatSync(join(folder, EXTENDED), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const file of files) file.expiresAt = Math.max(file.expiresAt, extendedTo);
  return files;
}

/** Of each handle, the file that expires last. */
function latestCopies(files: readonly EntryFile[]): EntryFile[] {
  const latest = new Map<string, EntryFile>();
  for (const file of files)
    if (file.expiresAt >= (latest.get(file.handle)?.expiresAt ?? 0)) latest.set(file.handle, file);
  return [...latest.values()];
}

const usageOfFiles = (files: readonly EntryFile[]): Usage =>
  usageOf(latestCopies(files.filter(isComplete)).map(({ bytes }) => bytes));

function removeFrom(folders: readonly string[], goes: (file: EntryFile) => boolean): Usage {
  const removed = folders.flatMap((folder) => {
    const files = filesIn(folder);
    const going = files.filter(goes);
    const gone = going.filter(({ path }) => remove(path));
    if (going.length === files.length) removeFolderIfUnused(folder);
    return gone;
  });
  return usageOfFiles(removed);
}

function removeFolderIfUnused(folder: string): void {
  if (filesIn(folder).length > 0) return;
  remove(tallyIn(folder).path);
  remove(join(folder, EXTENDED));
  removeIfEmpty(folder);
}
