import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Paths } from "./paths.ts";

/** The switch is a file, so that a launcher can test it without starting Node. */
export const offFlagPath = ({ stateDir }: Paths, runtime?: string): string =>
  join(stateDir, runtime === undefined ? "off" : `off-${runtime}`);

export const isSwitchedOff = (paths: Paths, runtime?: string): boolean =>
  existsSync(offFlagPath(paths)) || existsSync(offFlagPath(paths, runtime));

export const isDisabledBy = ({ TOF_DISABLE }: NodeJS.ProcessEnv): boolean => !/^(?:0?|false)$/.test(TOF_DISABLE ?? "");

export function switchOff(paths: Paths, runtime?: string): void {
  mkdirSync(paths.stateDir, { recursive: true, mode: 0o700 });
  if (!existsSync(offFlagPath(paths, runtime))) writeFileSync(offFlagPath(paths, runtime), "", { flag: "wx" });
}

/** @param installed Switching one runtime on after a general `off` leaves the others among these off. */
export function switchOn(paths: Paths, runtime: string | undefined, installed: readonly string[]): void {
  const others = installed.filter((name) => name !== runtime);
  if (runtime === undefined) for (const name of others) rmSync(offFlagPath(paths, name), { force: true });
  else if (existsSync(offFlagPath(paths))) for (const name of others) switchOff(paths, name);
  rmSync(offFlagPath(paths, runtime), { force: true });
  rmSync(offFlagPath(paths), { force: true });
}
