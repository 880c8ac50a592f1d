import { bestEffort } from "@tof/pipeline";
import {
  type Entry,
  LASTING_LIMITS,
  type LastingLimits,
  type Limits,
  type Original,
  RecoveryStore,
  StoreError,
} from "@tof/recovery";

interface TimedLimits extends Limits {
  /** The original may stay beyond its time to live, while there is room. */
  mayOutlast?: boolean;
}

/** Where originals are kept. Putting a handle again renews it. A store that cannot take an original throws. */
export interface Store {
  put(session: string, handle: string, original: Original, limits: TimedLimits): void;
  get(handle: string): Entry;
  /** Keeps an original beyond this process, for as long as it is in use. Retirement needs this and `keepAlive`. */
  putLasting?(session: string, handle: string, original: Original): void;
  /** Renews lasting originals, and returns the handles of those that it holds. */
  keepAlive?(session: string, handles?: readonly string[]): string[];
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** Two texts can hash to the same 15 digits. The first keeps them, so that a handle never opens the wrong text. */
function assertFree(handle: string, held: Original | undefined, original: Original): void {
  if (held && held.stdout !== original.stdout) throw new Error(`another original has the handle ${handle}`);
}

/** Like the file store, it never drops an original before its time to live: the model may have been shown the handle. */
export class MemoryStore implements Store {
  /** The least recently put come first. */
  private readonly held = new Map<string, { entry: Entry; bytes: number; mayGoAt: number }>();
  private bytes = 0;

  constructor(private readonly now: () => number = Date.now) {}

  /** The quota is for the whole store, since the memory is one. */
  put(_session: string, handle: string, original: Original, limits: TimedLimits): void {
    const { ttlMinutes, maxSessionBytes, mayOutlast } = limits;
    const createdAt = this.now();
    const bytes = sizeOf(original);
    assertFree(handle, this.held.get(handle)?.entry, original);
    const fits = (): boolean => this.bytes - (this.held.get(handle)?.bytes ?? 0) + bytes <= maxSessionBytes;
    for (const [oldest, { entry, mayGoAt }] of this.held) {
      const goes = entry.expiresAt <= createdAt || (mayGoAt <= createdAt && !fits());
      if (!goes) break;
      this.remove(oldest);
    }
    if (!fits()) throw new StoreError("full", `the originals would exceed ${maxSessionBytes} bytes`);

    const mayGoAt = createdAt + ttlMinutes * MINUTE_MS;
    const expiresAt = mayOutlast ? createdAt + LASTING_LIMITS.idleDays * DAY_MS : mayGoAt;
    this.remove(handle);
    this.held.set(handle, { entry: { ...original, version: 1, handle, createdAt, expiresAt }, bytes, mayGoAt });
    this.bytes += bytes;
  }

  get(handle: string): Entry {
    const entry = this.held.get(handle)?.entry;
    if (entry && entry.expiresAt > this.now()) return entry;
    throw new StoreError("not-found", `the original under ${handle} has expired, or was never stored here`);
  }

  private remove(handle: string): void {
    this.bytes -= this.held.get(handle)?.bytes ?? 0;
    this.held.delete(handle);
  }
}

const sizeOf = ({ stdout, stderr = "", command }: Original): number =>
  Buffer.byteLength(stdout) + Buffer.byteLength(stderr) + Buffer.byteLength(command);

/**
 * A library cannot tell its chats apart, so to the store, what is used within one hour is one conversation. A full
 * store then drops the originals that have been idle longest, and none of this hour's.
 */
const thisHour = (): string => `hour ${Math.floor(Date.now() / HOUR_MS)}`;

/**
 * Keeps originals in a private folder, which several processes may share.
 * @param limits Of the originals that no history holds: how long one stays after its last use, and their total size.
 */
export function fileStore(folder: string, limits: Partial<LastingLimits> = {}): Store {
  const { idleDays = LASTING_LIMITS.idleDays, maxTotalBytes = LASTING_LIMITS.maxTotalBytes } = limits;
  if (!(idleDays > 0 && maxTotalBytes > 0)) throw new TypeError("idleDays and maxTotalBytes must be positive numbers.");
  const store = new RecoveryStore(folder, () => Date.now(), { idleDays, maxTotalBytes });
  let sweptAt = 0;
  return {
    get: (handle) => store.get(handle),
    put(session, handle, original, timedLimits) {
      // No session's end tells a library when to clean up.
      if (Date.now() - sweptAt > HOUR_MS) {
        sweptAt = Date.now();
        store.removeExpired();
      }
      assertFree(
        handle,
        bestEffort(() => store.get(handle)),
        original,
      );
      store.put(session, handle, original, timedLimits);
    },
    putLasting(_session, handle, original) {
      if (store.isLasting(handle))
        assertFree(
          handle,
          bestEffort(() => store.get(handle)),
          original,
        );
      store.putLasting(thisHour(), handle, original);
    },
    keepAlive(_session, handles = []) {
      const held = handles.filter((handle) => store.isLasting(handle));
      return held.length > 0 ? store.keepAlive(thisHour(), held) : [];
    },
  };
}
