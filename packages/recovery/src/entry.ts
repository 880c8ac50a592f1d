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
  runtime: string;
  profiles: { name: string; version: number }[];
}

export interface Entry extends Original {
  version: 1;
  handle: string;
  /** Milliseconds since the epoch. */
  createdAt: number;
  expiresAt: number;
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
  return entry as Entry;
}
