import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sessionKey } from "@tof/recovery";
import { appendPrivately } from "../append.ts";
import { bestEffort } from "../errors.ts";
import type { Host } from "../host.ts";
import type { Paths } from "../paths.ts";

const STRIKES_TO_OPEN = 3;
/** After this long an open breaker lets one result through. If that goes wrong too, the wait begins again. */
const RETRY_MS = 5 * 60_000;

interface Strikes {
  count: number;
  lastAt: number;
}

const holdsOpen = ({ count, lastAt }: Strikes, now: number): boolean =>
  count >= STRIKES_TO_OPEN && now - lastAt < RETRY_MS;

/** Stops filtering for a while in a session where it keeps going wrong. */
export interface Breaker {
  readonly isOpen: boolean;
  /** Whether this is the strike that opened the breaker. */
  strike(): boolean;
  /** Forgets the strikes. */
  reset(): void;
  /** True once for each session, so that a warning about the settings is not repeated. */
  isFirstWarning(): boolean;
}

export class MemoryBreaker implements Breaker {
  private strikes: Strikes = { count: 0, lastAt: 0 };
  private warnings = 0;

  get isOpen(): boolean {
    return holdsOpen(this.strikes, Date.now());
  }

  strike(): boolean {
    this.strikes = { count: this.strikes.count + 1, lastAt: Date.now() };
    return this.strikes.count === STRIKES_TO_OPEN;
  }

  reset(): void {
    this.strikes.count = 0;
  }

  isFirstWarning(): boolean {
    return ++this.warnings === 1;
  }
}

const folderOf = ({ stateDir }: Paths): string => join(stateDir, "breakers");

function strikesIn(path: string): Strikes {
  const file = bestEffort(() => lstatSync(path, { throwIfNoEntry: false }));
  return { count: file?.size ?? 0, lastAt: file?.mtimeMs ?? 0 };
}

/** Shared by a session's processes. One file holds a byte for each strike, and an empty one marks the warning. */
export class FileBreaker implements Breaker {
  private readonly strikesFile: string;

  constructor(
    private readonly host: Host,
    private readonly session: string,
  ) {
    this.strikesFile = join(folderOf(host.paths), sessionKey(session));
  }

  get isOpen(): boolean {
    return holdsOpen(strikesIn(this.strikesFile), this.host.now());
  }

  strike(): boolean {
    return bestEffort(() => appendPrivately(this.strikesFile, "x")) === STRIKES_TO_OPEN;
  }

  reset(): void {
    if (strikesIn(this.strikesFile).count > 0) bestEffort(() => rmSync(this.strikesFile));
  }

  isFirstWarning(): boolean {
    const mark = join(folderOf(this.host.paths), sessionKey(`config-warned ${this.session}`));
    if (existsSync(mark)) return false;
    bestEffort(() => appendPrivately(mark, ""));
    return true;
  }
}

function breakerFiles(paths: Paths): string[] {
  const folder = folderOf(paths);
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder).flatMap((name) => (/^[0-9a-f]{24}$/.test(name) ? [join(folder, name)] : []));
}

export const countOpenBreakers = (paths: Paths): number =>
  breakerFiles(paths).filter((path) => holdsOpen(strikesIn(path), Date.now())).length;

export function removeBreakers(paths: Paths, lastStruckBefore: number): void {
  for (const path of breakerFiles(paths)) bestEffort(() => lstatSync(path).mtimeMs < lastStruckBefore && rmSync(path));
}
