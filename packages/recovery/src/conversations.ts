import { lstatSync } from "node:fs";
import { sep } from "node:path";
import { append, namesIn, remove, touch, unlessGone } from "./files.ts";
import { isSessionKey } from "./names.ts";
import { readPrivateFile } from "./private-files.ts";

/** Not anchored, so that a line which a full disk cut short does not hide the next. */
const HOLDING = /(\d{15}) (\d+)\n/g;

export interface Conversation {
  key: string;
  activeAt: number;
}

/** An original that a conversation keeps alive. */
export interface Holding {
  handle: string;
  bytes: number;
}

/**
 * A file for each conversation, with a line for each original that it holds. The file's time of modification is when
 * the conversation was last active, so one system call renews all of its originals.
 */
export class Conversations {
  constructor(readonly folder: string) {}

  /** The most recently active come first. */
  all(): Conversation[] {
    return namesIn(this.folder)
      .flatMap((key) => this.find(key) ?? [])
      .sort((a, b) => b.activeAt - a.activeAt);
  }

  find(key: string): Conversation | undefined {
    const stats = isSessionKey(key) ? lstatSync(this.pathOf(key), { throwIfNoEntry: false }) : undefined;
    return stats?.isFile() ? { key, activeAt: Math.round(stats.mtimeMs) } : undefined;
  }

  /** The oldest come first. */
  holdings(key: string): Holding[] {
    return Array.from(this.textOf(key).matchAll(HOLDING), ([, handle = "", bytes]) => ({
      handle,
      bytes: Number(bytes),
    }));
  }

  holds(key: string, handle: string): boolean {
    return this.textOf(key).includes(`${handle} `);
  }

  add(key: string, holdings: readonly Holding[], now: number): void {
    append(this.pathOf(key), holdings.map(({ handle, bytes }) => `${handle} ${bytes}\n`).join(""), now);
  }

  markActive(key: string, now: number): void {
    touch(this.pathOf(key), now);
  }

  /** One that has become active since it was listed stays, for the sake of what it has just stored. */
  removeIfUnchanged({ key, activeAt }: Conversation): void {
    if (this.find(key)?.activeAt === activeAt) remove(this.pathOf(key));
  }

  private textOf(key: string): string {
    return unlessGone(() => readPrivateFile(this.pathOf(key))) ?? "";
  }

  private pathOf(key: string): string {
    return this.folder + sep + key;
  }
}
