/** For finding what, in a runtime's own settings, keeps tof from working. */
import { join } from "node:path";
import type { Place, Problem } from "./adapter.ts";
import { readIfValid, valueAt } from "./read-settings.ts";

/** A value that is in force, and the file that sets it. */
export interface Setting {
  path: string;
  value: unknown;
}

/** @param files From the lowest precedence to the highest. */
export function settingIn(
  files: readonly string[],
  keys: readonly string[],
  read: (path: string) => unknown = readIfValid,
): Setting | undefined {
  return files.map((path) => ({ path, value: valueAt(read(path), keys) })).findLast(({ value }) => value !== undefined);
}

/** A problem, if the setting in force has the value that switches tof off. */
export function offIf(
  files: readonly string[],
  keys: readonly string[],
  off: boolean,
  read?: (path: string) => unknown,
): Problem[] {
  const setting = settingIn(files, keys, read);
  if (setting?.value !== off) return [];
  return [
    { cause: `${setting.path} sets ${keys.join(".")} to ${off}, so tof does not run`, remedy: "Remove that key." },
  ];
}

/** Stands in for every machine-wide folder of settings, so that a test need not read the real ones. */
const SYSTEM_VARIABLE = "TOF_SYSTEM_SETTINGS";

/** Where an administrator keeps a runtime's settings. */
export function systemFolder(
  { env, platform }: Place,
  runtime: string,
  folders: Partial<Record<NodeJS.Platform, string>> & { linux: string },
): string {
  const standIn = env[SYSTEM_VARIABLE];
  return standIn ? join(standIn, runtime) : (folders[platform] ?? folders.linux);
}
