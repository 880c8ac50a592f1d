import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sessionKey } from "@tof/recovery";
import { appendPrivately } from "../append.ts";
import { bestEffort } from "../errors.ts";
import type { Paths } from "../paths.ts";

const STRIKES_TO_OPEN = 3;

const folderOf = ({ stateDir }: Paths): string => join(stateDir, "breakers");
const strikesIn = (path: string): number => bestEffort(() => lstatSync(path, { throwIfNoEntry: false })?.size) ?? 0;

/** Stops filtering in a session where it keeps going wrong. */
export interface Breaker {
  readonly isOpen: boolean;
  /** Whether this is the strike that opened the breaker. */
  strike(): boolean;
  /** Forgets the strikes. */
  reset(): void;
  /** The agent has copied a marker into a file, so it gets its reads as they are. */
  readonly readsAreStopped: boolean;
  stopReads(): void;
}

export class MemoryBreaker implements Breaker {
  readsAreStopped = false;
  private strikes = 0;

  get isOpen(): boolean {
    return this.strikes >= STRIKES_TO_OPEN;
  }

  strike(): boolean {
    return ++this.strikes === STRIKES_TO_OPEN;
  }

  reset(): void {
    this.strikes = 0;
  }

  stopReads(): void {
    this.readsAreStopped = true;
  }
}

/** Shared by a session's processes. One file holds a byte for each strike; a second, empty one stops reads. */
export class FileBreaker implements Breaker {
  private readonly strikesFile: string;
  private readonly readsFile: string;

  constructor(paths: Paths, session: string) {
    this.strikesFile = join(folderOf(paths), sessionKey(session));
    this.readsFile = join(folderOf(paths), sessionKey(`reads of ${session}`));
  }

  get isOpen(): boolean {
    return strikesIn(this.strikesFile) >= STRIKES_TO_OPEN;
  }

  strike(): boolean {
    return bestEffort(() => appendPrivately(this.strikesFile, "x")) === STRIKES_TO_OPEN;
  }

  reset(): void {
    if (strikesIn(this.strikesFile) > 0) bestEffort(() => rmSync(this.strikesFile));
  }

  get readsAreStopped(): boolean {
    return existsSync(this.readsFile);
  }

  stopReads(): void {
    bestEffort(() => appendPrivately(this.readsFile, ""));
  }
}

function breakerFiles(paths: Paths): string[] {
  const folder = folderOf(paths);
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder).flatMap((name) => (/^[0-9a-f]{24}$/.test(name) ? [join(folder, name)] : []));
}

export const countOpenBreakers = (paths: Paths): number =>
  breakerFiles(paths).filter((path) => strikesIn(path) >= STRIKES_TO_OPEN).length;

export function removeBreakers(paths: Paths, lastStruckBefore: number): void {
  for (const path of breakerFiles(paths)) bestEffort(() => lstatSync(path).mtimeMs < lastStruckBefore && rmSync(path));
}
