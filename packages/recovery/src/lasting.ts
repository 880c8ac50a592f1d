import { lstatSync, renameSync } from "node:fs";
import { join, sep } from "node:path";
import { type Conversation, Conversations, type Holding } from "./conversations.ts";
import { type Entry, formatEntry, type Original, parseEntry, sizeOfEntry } from "./entry.ts";
import { StoreError } from "./errors.ts";
import { inFolders, namesIn, remove, removeIfEmpty, touch, unlessGone, writeNewFile } from "./files.ts";
import { newHandle, sessionKey } from "./names.ts";
import { checkPrivateDirectory, readPrivateFile } from "./private-files.ts";
import { Tally } from "./tally.ts";
import { type Usage, usageOf } from "./usage.ts";

export interface LastingLimits {
  /** How long a conversation's originals stay after it was last active. */
  idleDays: number;
  /** For all conversations together. */
  maxTotalBytes: number;
}

export const LASTING_LIMITS: LastingLimits = { idleDays: 30, maxTotalBytes: 512 * 1024 * 1024 };

const DAY_MS = 24 * 60 * 60_000;
/** The quota counts whole blocks, as a disk does. That also bounds the number of files. */
const BLOCK_BYTES = 4096;
/** A full store is brought down to this share of its quota, so that the next writers need not make room too. */
const SHARE_AFTER_EVICTION = 31 / 32;
const FILE_NAME = /^(\d{15})\.(?:json|\d{15}\.tmp)$/;

/**
 * Originals that last as long as a conversation holds them. Each is a file named by its handle, so that finding one
 * takes no listing. Several conversations can hold the same one, as a fork and its parent do.
 */
export class LastingOriginals {
  private readonly folder: string;
  private readonly originals: string;
  private readonly conversations: Conversations;
  private readonly tally: Tally;
  /** Each after its parent. */
  private readonly folders: string[];

  constructor(
    root: string,
    private readonly now: () => number,
    private readonly limits: LastingLimits,
  ) {
    // The number is the version of this layout.
    this.folder = join(root, "lasting-1");
    this.originals = join(this.folder, "originals");
    this.conversations = new Conversations(join(this.folder, "conversations"));
    this.tally = new Tally(join(this.folder, "tally"), BLOCK_BYTES);
    this.folders = [root, this.folder, this.originals, this.conversations.folder];
  }

  put(session: string, handle: string, original: Original): void {
    const conversation = sessionKey(session);
    const createdAt = this.now();
    const entry: Entry = {
      version: 1,
      handle,
      createdAt,
      expiresAt: this.expiry(createdAt),
      conversation,
      ...original,
    };
    const bytes = sizeOfEntry(entry);
    inFolders(this.folders, () => {
      if (this.sizeOf(handle) === bytes && this.keepAlive(session, [handle]).length > 0) return;
      this.makeRoom(conversation, bytes);
      this.tally.add(bytes, createdAt);
      // Before the file is written: a sweep removes the files that no conversation holds.
      this.conversations.add(conversation, [{ handle, bytes }], createdAt);
      this.write(entry);
    });
  }

  keepAlive(session: string, handles: readonly string[]): string[] {
    if (!this.exists()) return [];
    const key = sessionKey(session);
    const now = this.now();
    this.conversations.markActive(key, now);
    const found = [...new Set(handles)].flatMap((handle): Holding | [] => {
      // Tells a sweep that is under way to leave this one.
      touch(this.pathOf(handle), now);
      const bytes = this.sizeOf(handle);
      return bytes === undefined ? [] : { handle, bytes };
    });
    if (found.length === 0) return [];
    const held = new Set(this.conversations.holdings(key).map(({ handle }) => handle));
    const added = found.filter(({ handle }) => !held.has(handle));
    if (added.length > 0) this.conversations.add(key, added, now);
    return found.map(({ handle }) => handle);
  }

  has(handle: string): boolean {
    return this.sizeOf(handle) !== undefined;
  }

  /** The entry names a conversation that holds it now, which need not be the one that stored it. */
  get(handle: string): Entry | "expired" | undefined {
    const entry = this.exists() ? this.read(handle) : undefined;
    if (!entry) return undefined;
    const author = this.conversations.find(entry.conversation ?? "");
    const holder =
      author && this.isLive(author) ? author : this.live().find(({ key }) => this.conversations.holds(key, handle));
    return holder ? { ...entry, conversation: holder.key, expiresAt: this.expiry(holder.activeAt) } : "expired";
  }

  markActive(conversationKey: string): void {
    this.conversations.markActive(conversationKey, this.now());
  }

  latest(session: string, limit: number): Entry[] {
    if (!this.exists()) return [];
    const newest = this.conversations.holdings(sessionKey(session)).reverse().slice(0, limit);
    return newest.flatMap(({ handle }) => this.read(handle) ?? []);
  }

  liveHandles(): string[] {
    return this.exists() ? this.storedBy(this.live()).map(({ handle }) => handle) : [];
  }

  usage(): Usage {
    return usageOf(this.exists() ? this.storedBy(this.conversations.all()).map(({ bytes }) => bytes) : []);
  }

  removeExpired(): Usage {
    // Most calls find nothing to do, and need not read what each conversation holds.
    if (!this.exists() || this.conversations.all().every((each) => this.isLive(each))) return usageOf([]);
    return this.removeAllBut((each) => this.isLive(each));
  }

  /** Without a session, every one. */
  remove(session?: string): Usage {
    if (!this.exists()) return usageOf([]);
    if (session === undefined) return this.removeAllBut(() => false);
    const removed = sessionKey(session);
    return this.conversations.find(removed) ? this.removeAllBut(({ key }) => key !== removed) : usageOf([]);
  }

  /** Once a day this sweeps even if there is room, since not every runtime says when a session ends. */
  private makeRoom(writer: string, bytes: number): void {
    const { maxTotalBytes } = this.limits;
    const room = maxTotalBytes - this.tally.charge(bytes);
    if (this.tally.read(this.now(), DAY_MS) <= room) return;
    if (this.chargeOf(this.conversations.holdings(writer)) > room)
      throw new StoreError("full", `the conversation's originals would exceed ${maxTotalBytes} bytes`);
    this.conversations.markActive(writer, this.now());
    this.sweep((all) => {
      const live = all.filter((each) => this.isLive(each));
      const byPriority = [...live.filter(({ key }) => key === writer), ...live.filter(({ key }) => key !== writer)];
      const totals = this.runningTotals(byPriority);
      if ((totals.at(-1) ?? 0) <= room) return live;
      return byPriority.filter(({ key }, at) => key === writer || (totals[at] ?? 0) <= room * SHARE_AFTER_EVICTION);
    });
  }

  /** What the first conversation takes up, the first two, and so on. An original that several hold counts once. */
  private runningTotals(conversations: readonly Conversation[]): number[] {
    const counted = new Set<string>();
    let total = 0;
    return conversations.map(({ key }) => {
      const holdings = this.conversations.holdings(key).filter(({ handle }) => !counted.has(handle));
      for (const { handle } of holdings) counted.add(handle);
      total += this.chargeOf(holdings);
      return total;
    });
  }

  private removeAllBut(stays: (conversation: Conversation) => boolean): Usage {
    const removed = unlessGone(() => this.sweep((all) => all.filter(stays))) ?? usageOf([]);
    if (namesIn(this.conversations.folder).length === 0) {
      remove(this.tally.path);
      if (removeIfEmpty(this.originals) && removeIfEmpty(this.conversations.folder)) removeIfEmpty(this.folder);
    }
    return removed;
  }

  /** Removes the conversations that `choose` leaves out, and every original that none of the chosen holds. */
  private sweep(choose: (all: Conversation[]) => Conversation[]): Usage {
    const startedAt = this.now();
    const removed: number[] = [];
    this.tally.recount(startedAt, () => {
      // Listed first, so that a conversation already names each of these files.
      const names = namesIn(this.originals);
      const all = this.conversations.all();
      const kept = new Set(choose(all));
      const held = this.heldBy([...kept]);
      for (const name of names) {
        const handle = FILE_NAME.exec(name)?.[1];
        if (handle === undefined || held.has(handle)) continue;
        const bytes = this.removeUnlessRenewed(name, startedAt);
        if (bytes !== undefined && name.endsWith(".json")) removed.push(bytes);
      }
      // Last, so that the next sweep finishes one that was killed.
      for (const conversation of all) if (!kept.has(conversation)) this.conversations.removeIfUnchanged(conversation);
      return this.chargeOf([...held.values()]);
    });
    return usageOf(removed);
  }

  /** Returns the size of the file, if this call removed it. */
  private removeUnlessRenewed(name: string, since: number): number | undefined {
    const path = this.originals + sep + name;
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const touchedAt = Math.floor(stats.mtimeMs);
    const isRenewed = touchedAt > since && touchedAt <= this.now();
    return !isRenewed && remove(path) ? stats.size : undefined;
  }

  private heldBy(conversations: readonly Conversation[]): Map<string, Holding> {
    const held = new Map<string, Holding>();
    for (const { key } of conversations)
      for (const holding of this.conversations.holdings(key)) held.set(holding.handle, holding);
    return held;
  }

  /** Leaves out what a writer announced and never wrote. */
  private storedBy(conversations: readonly Conversation[]): Holding[] {
    const names = new Set(namesIn(this.originals));
    return [...this.heldBy(conversations).values()].filter(({ handle }) => names.has(`${handle}.json`));
  }

  private chargeOf(holdings: readonly Holding[]): number {
    return holdings.reduce((sum, { bytes }) => sum + this.tally.charge(bytes), 0);
  }

  private write(entry: Entry): void {
    const temporary = join(this.originals, `${entry.handle}.${newHandle()}.tmp`);
    try {
      writeNewFile(temporary, formatEntry(entry));
      renameSync(temporary, this.pathOf(entry.handle));
    } catch (error) {
      remove(temporary);
      throw error;
    }
  }

  private read(handle: string): Entry | undefined {
    return unlessGone(() => parseEntry(readPrivateFile(this.pathOf(handle)), handle));
  }

  private sizeOf(handle: string): number | undefined {
    const stats = lstatSync(this.pathOf(handle), { throwIfNoEntry: false });
    return stats?.isFile() ? stats.size : undefined;
  }

  private pathOf(handle: string): string {
    return `${this.originals}${sep}${handle}.json`;
  }

  /** Throws if a folder is there, but is not the user's alone. */
  private exists(): boolean {
    return this.folders.every(checkPrivateDirectory);
  }

  private live(): Conversation[] {
    return this.conversations.all().filter((each) => this.isLive(each));
  }

  private isLive({ activeAt }: Conversation): boolean {
    return this.expiry(activeAt) > this.now();
  }

  private expiry(activeAt: number): number {
    return activeAt + this.limits.idleDays * DAY_MS;
  }
}
