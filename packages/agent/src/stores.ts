import { type Entry, type Limits, type Original, RecoveryStore, StoreError } from "@tof/recovery";

/** Where originals are kept. If `put` throws, the result passes through. */
export interface Store {
  put(session: string, handle: string, original: Original, limits: Limits): void;
  get(handle: string): Entry;
}

/** Like the file store, it never drops an original before its time: the model may have been shown the handle. */
export class MemoryStore implements Store {
  private readonly entries = new Map<string, Entry>();
  private bytes = 0;

  constructor(private readonly now: () => number = Date.now) {}

  /** The quota is for the whole store, since the memory is one. */
  put(_session: string, handle: string, original: Original, { ttlMinutes, maxSessionBytes }: Limits): void {
    const createdAt = this.now();
    this.removeExpired(createdAt);
    const bytes = sizeOf(original);
    if (this.bytes + bytes > maxSessionBytes)
      throw new StoreError("full", `the originals would exceed ${maxSessionBytes} bytes`);
    this.entries.set(handle, {
      ...original,
      version: 1,
      handle,
      createdAt,
      expiresAt: createdAt + ttlMinutes * 60_000,
    });
    this.bytes += bytes;
  }

  get(handle: string): Entry {
    const entry = this.entries.get(handle);
    if (entry && entry.expiresAt > this.now()) return entry;
    throw new StoreError("not-found", `the original under ${handle} has expired, or was never stored here`);
  }

  /** The oldest come first. */
  private removeExpired(now: number): void {
    for (const [handle, entry] of this.entries) {
      if (entry.expiresAt > now) return;
      this.entries.delete(handle);
      this.bytes -= sizeOf(entry);
    }
  }
}

const sizeOf = ({ stdout, command }: Original): number => Buffer.byteLength(stdout) + Buffer.byteLength(command);

const SWEEP_MS = 10 * 60_000;

/** Keeps originals in a private folder, which several processes may share. */
export function fileStore(folder: string): Store {
  const store = new RecoveryStore(folder);
  let sweptAt = 0;
  return {
    get: (handle) => store.get(handle),
    put(...entry) {
      // No session's end tells a library when to clean up.
      if (Date.now() - sweptAt > SWEEP_MS) {
        sweptAt = Date.now();
        store.removeExpired();
      }
      store.put(...entry);
    },
  };
}
