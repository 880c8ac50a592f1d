import { lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sessionKey } from "@tof/recovery";
import { appendPrivately } from "./append.ts";
import { bestEffort } from "./errors.ts";
import type { Paths } from "./paths.ts";

const STRIKES_TO_OPEN = 3;

const folderOf = ({ stateDir }: Paths): string => join(stateDir, "breakers");
const strikesIn = (path: string): number => bestEffort(() => lstatSync(path, { throwIfNoEntry: false })?.size) ?? 0;

/** Stops filtering in a session where it keeps going wrong. Its file holds one byte for each strike. */
export class Breaker {
  private readonly path: string;
  private readonly strikes: number;

  constructor(paths: Paths, session: string) {
    this.path = join(folderOf(paths), sessionKey(session));
    this.strikes = strikesIn(this.path);
  }

  get isOpen(): boolean {
    return this.strikes >= STRIKES_TO_OPEN;
  }

  /** Whether this is the strike that opened the breaker. */
  strike(): boolean {
    return bestEffort(() => appendPrivately(this.path, "x")) === STRIKES_TO_OPEN;
  }

  reset(): void {
    if (this.strikes > 0) bestEffort(() => rmSync(this.path));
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
