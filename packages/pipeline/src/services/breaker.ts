import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sessionKey } from "@tof/recovery";
import { appendPrivately } from "../append.ts";
import { bestEffort } from "../errors.ts";
import type { Paths } from "../paths.ts";

const STRIKES_TO_OPEN = 3;

const folderOf = ({ stateDir }: Paths): string => join(stateDir, "breakers");
const strikesIn = (path: string): number => bestEffort(() => lstatSync(path, { throwIfNoEntry: false })?.size) ?? 0;

/** Things that happen to a session once: the agent copied a marker into a file; the user heard of unknown settings. */
export type Mark = "marker-copied" | "config-warned";

/** Stops filtering in a session where it keeps going wrong. */
export interface Breaker {
  readonly isOpen: boolean;
  /** Whether this is the strike that opened the breaker. */
  strike(): boolean;
  /** Forgets the strikes. */
  reset(): void;
  has(mark: Mark): boolean;
  add(mark: Mark): void;
}

export class MemoryBreaker implements Breaker {
  private readonly marks = new Set<Mark>();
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

  has(mark: Mark): boolean {
    return this.marks.has(mark);
  }

  add(mark: Mark): void {
    this.marks.add(mark);
  }
}

/** Shared by a session's processes. One file holds a byte for each strike, and each mark is an empty one. */
export class FileBreaker implements Breaker {
  private readonly strikesFile: string;

  constructor(
    private readonly paths: Paths,
    private readonly session: string,
  ) {
    this.strikesFile = join(folderOf(paths), sessionKey(session));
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

  has(mark: Mark): boolean {
    return existsSync(this.fileOf(mark));
  }

  add(mark: Mark): void {
    bestEffort(() => appendPrivately(this.fileOf(mark), ""));
  }

  private fileOf(mark: Mark): string {
    return join(folderOf(this.paths), sessionKey(`${mark} ${this.session}`));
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
