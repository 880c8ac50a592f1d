import { closeSync, openSync, readSync } from "node:fs";

const HANDLE = /^\d{15}$/;
const SESSION_KEY = /^[0-9a-f]{24}$/;

/** Loading `node:crypto` would cost a hook a fifth of Node's own start. */
function fillRandomly(words: Uint32Array): Uint32Array {
  // On Windows this path is an ordinary file, which anyone could write.
  if (process.platform === "win32") return crypto.getRandomValues(words);
  try {
    const source = openSync("/dev/urandom", "r");
    const size = readSync(source, words);
    closeSync(source);
    if (size === words.byteLength) return words;
  } catch {
    // A sandbox may hide that device.
  }
  return crypto.getRandomValues(words);
}

/** 15 random digits. Tokenizers take digits in threes, so these 50 bits cost five tokens, every time. */
export function newHandle(): string {
  return Array.from(fillRandomly(new Uint32Array(3)), (word) => String(word % 100_000).padStart(5, "0")).join("");
}

export const isHandle = (text: string): boolean => HANDLE.test(text);

/** A file name for a session, whatever its id holds: 96 bits of FNV-1a. A collision would only share a quota. */
export function sessionKey(session: string): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const byte of Buffer.from(session))
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * 0x1000000000000000000013bn);
  return BigInt.asUintN(96, hash ^ (hash >> 96n))
    .toString(16)
    .padStart(24, "0");
}

export const isSessionKey = (name: string): boolean => SESSION_KEY.test(name);
