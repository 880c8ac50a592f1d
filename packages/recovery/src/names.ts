import { createHash, randomInt } from "node:crypto";

const HANDLE = /^\d{15}$/;
const SESSION_KEY = /^[0-9a-f]{24}$/;
const ENTRY_NAME = /^(\d{15})-(\d{1,16})-(\d{1,12})\.(json|tmp)$/;

/** 15 random digits. Tokenizers take digits in threes, so these 50 bits cost five tokens, every time. */
export function newHandle(): string {
  return [0, 1, 2].map(() => String(randomInt(100_000)).padStart(5, "0")).join("");
}

export const isHandle = (text: string): boolean => HANDLE.test(text);

/** A file name for a session, whatever its id holds. */
export const sessionKey = (session: string): string => createHash("sha256").update(session).digest("hex").slice(0, 24);

export const isSessionKey = (name: string): boolean => SESSION_KEY.test(name);

/** An entry's file name holds all that quota and expiry need, so a folder listing answers both. */
export interface EntryName {
  handle: string;
  expiresAt: number;
  bytes: number;
  isTemporary: boolean;
}

export function formatEntryName({ handle, expiresAt, bytes, isTemporary }: EntryName): string {
  return `${handle}-${expiresAt}-${bytes}.${isTemporary ? "tmp" : "json"}`;
}

export function parseEntryName(name: string): EntryName | undefined {
  const [, handle, expiresAt, bytes, extension] = ENTRY_NAME.exec(name) ?? [];
  if (handle === undefined) return undefined;
  const parsed = { handle, expiresAt: Number(expiresAt), bytes: Number(bytes), isTemporary: extension === "tmp" };
  return formatEntryName(parsed) === name ? parsed : undefined;
}
