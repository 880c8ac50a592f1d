import { StoreError } from "./errors.ts";

/** What is kept of one result. */
export interface Original {
  /** The text that was filtered. A marker's line numbers index it. */
  stdout: string;
  stderr?: string | undefined;
  /** The runtime's own response, as it came. */
  native?: unknown;
  command: string;
  /** With `level`, what it takes to make the same decision again. `null` is unknown. */
  exitCode?: number | null;
  level?: string;
  /** Of a tool other than the shell: its kind, what it was asked, and whether it reported an error. */
  tool?: string | undefined;
  input?: object | undefined;
  failed?: boolean | undefined;
  /** Another plugin may have redacted the result after it was stored. */
  mayBeRedactedLater?: boolean;
  runtime: string;
  profiles: { name: string; version: number }[];
}

export interface Entry extends Original {
  version: 1;
  handle: string;
  /** Milliseconds since the epoch. */
  createdAt: number;
  expiresAt: number;
  /** Of a lasting original: the key of the conversation that stored it. */
  conversation?: string;
}

/** A runtime's response holds the output once more. Such a string is stored as the text before and after it. */
const AROUND_STDOUT = "$aroundStdout";
const MIN_SHARED_LENGTH = 256;
const PIECE_LENGTH = 64 * 1024;

/** An entry as JSON, in pieces, so that a large one is never in memory twice. */
export function* formatEntry({ stdout, native, ...rest }: Entry): Iterable<string> {
  const shareStdout = (key: string, value: unknown): unknown => {
    if (key === AROUND_STDOUT && !shared.has(value))
      throw new StoreError("unreadable", `a response holds the key ${key}`);
    const at = typeof value === "string" && stdout.length >= MIN_SHARED_LENGTH ? value.indexOf(stdout) : -1;
    if (typeof value !== "string" || at < 0) return value;
    const around = [value.slice(0, at), value.slice(at + stdout.length)];
    shared.add(around);
    return { [AROUND_STDOUT]: around };
  };
  const shared = new Set<unknown>();
  yield `${JSON.stringify({ ...rest, native }, shareStdout).slice(0, -1)},"stdout":"`;
  // A pair of surrogates that is cut in two is written as two escapes, and read as one character.
  for (let at = 0; at < stdout.length; at += PIECE_LENGTH)
    yield JSON.stringify(stdout.slice(at, at + PIECE_LENGTH)).slice(1, -1);
  yield '"}';
}

export function sizeOfEntry(entry: Entry): number {
  let bytes = 0;
  for (const piece of formatEntry(entry)) bytes += Buffer.byteLength(piece);
  return bytes;
}

export function parseEntry(json: string, handle: string): Entry {
  let entry: Partial<Entry> | null = null;
  try {
    entry = JSON.parse(json) as Partial<Entry> | null;
  } catch {
    // Reported below, like any other damage.
  }
  if (typeof entry?.version === "number" && entry.version > 1) {
    throw new StoreError("unreadable", `the original under ${handle} was stored by a newer tof`);
  }
  if (entry?.version !== 1 || typeof entry.stdout !== "string" || !Array.isArray(entry.profiles)) {
    throw new StoreError("unreadable", `the original under ${handle} is damaged`);
  }
  const { stdout, native } = entry;
  const restore = (_: string, value: unknown): unknown => {
    const around: unknown = typeof value === "object" && value && Reflect.get(value, AROUND_STDOUT);
    return Array.isArray(around) ? around.join(stdout) : value;
  };
  return { ...entry, ...(native !== undefined && { native: JSON.parse(JSON.stringify(native), restore) }) } as Entry;
}
