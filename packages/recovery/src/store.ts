import type { Entry, Original } from "./entry.ts";
import { StoreError } from "./errors.ts";
import { LASTING_LIMITS, type LastingLimits, LastingOriginals } from "./lasting.ts";
import { isHandle } from "./names.ts";
import { type Limits, TimedOriginals } from "./timed.ts";
import { addUsage, type Usage } from "./usage.ts";

/**
 * Keeps originals of two kinds: timed ones, which have a time to live, and lasting ones, which stay while their
 * conversation is in use. Any number of processes may share one root, without a lock.
 */
export class RecoveryStore {
  private readonly timed: TimedOriginals;
  private readonly lasting: LastingOriginals;

  constructor(
    readonly root: string,
    now: () => number = Date.now,
    lastingLimits: LastingLimits = LASTING_LIMITS,
  ) {
    this.timed = new TimedOriginals(root, now);
    this.lasting = new LastingOriginals(root, now, lastingLimits);
  }

  /**
   * Stores a timed original, or throws. It never evicts an entry: the model may have been shown its handle.
   * Putting a handle again renews it.
   */
  put(session: string, handle: string, original: Original, limits: Limits): void {
    assertHandle(handle);
    this.timed.put(session, handle, original, limits);
  }

  /**
   * Stores a lasting original, or throws. To make room it evicts other conversations, the longest idle first.
   * Putting a handle again renews it, and from then on this conversation holds it too.
   */
  putLasting(session: string, handle: string, original: Original): void {
    assertHandle(handle);
    this.lasting.put(session, handle, original);
  }

  /**
   * Notes that the conversation is active, which renews its lasting originals.
   * @param handles Lasting originals that it holds too from now on, such as those of the conversation that it forked.
   * @returns Those of `handles` that it now holds. The others are timed or gone.
   */
  keepAlive(session: string, handles: readonly string[] = []): string[] {
    return this.lasting.keepAlive(session, handles.filter(isHandle));
  }

  /** None of the timed originals that the session has now expires within that many minutes. */
  extendTimed(session: string, minutes: number): void {
    this.timed.extend(session, minutes);
  }

  /** Whether `keepAlive` would find a lasting original under this handle. It takes one system call. */
  isLasting(handle: string): boolean {
    return isHandle(handle) && this.lasting.has(handle);
  }

  /** The original under a handle, from whichever session. */
  get(handle: string): Entry {
    assertHandle(handle);
    const lasting = this.lasting.get(handle);
    const found = typeof lasting === "object" ? lasting : (this.timed.get(handle) ?? lasting);
    if (found === "expired") throw new StoreError("expired", `the original under ${handle} has expired`);
    if (!found) throw new StoreError("not-found", `the original under ${handle} has expired, or was never stored here`);
    return found;
  }

  /** Counts the use of an entry from `get` as activity of the conversation that holds it. */
  noteUse({ conversation }: Entry): void {
    if (conversation !== undefined) this.lasting.markActive(conversation);
  }

  /** A session's latest originals, newest first. */
  latest(session: string, limit: number): Entry[] {
    return [...this.timed.latest(session, limit), ...this.lasting.latest(session, limit)]
      .sort((a, b) => b.createdAt - a.createdAt)
      .slice(0, limit);
  }

  /** The handles that `get` would find now. */
  liveHandles(): Set<string> {
    return new Set([...this.timed.liveHandles(), ...this.lasting.liveHandles()]);
  }

  usage(): Usage {
    return addUsage(this.timed.usage(), this.lasting.usage());
  }

  removeExpired(): Usage {
    return addUsage(this.timed.removeExpired(), this.lasting.removeExpired());
  }

  /** For the end of a session that may be resumed: its lasting originals stay. */
  removeTimed(session: string): Usage {
    return this.timed.remove(session);
  }

  removeSession(session: string): Usage {
    return addUsage(this.timed.remove(session), this.lasting.remove(session));
  }

  removeAll(): Usage {
    return addUsage(this.timed.remove(), this.lasting.remove());
  }
}

function assertHandle(handle: string): void {
  if (!isHandle(handle))
    throw new StoreError("bad-handle", `${JSON.stringify(handle)} is not a handle: one has 15 digits`);
}
