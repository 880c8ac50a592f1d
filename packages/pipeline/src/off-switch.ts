import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { sessionKey as nameFor } from "@tof/recovery";
import { bestEffort } from "./errors.ts";
import type { Paths } from "./paths.ts";

/** Holds a folder of switches for each project that has any. They are the user's own, so not in the project. */
export const projectSwitchesDir = ({ stateDir }: Paths): string => join(stateDir, "off-projects");

/** The switch is a file, so that a launcher can test it without starting Node. */
export function offFlagPath(paths: Paths, runtime?: string, project?: string): string {
  const name = runtime === undefined ? "off" : `off-${runtime}`;
  if (project === undefined) return join(paths.stateDir, name);
  const flags = spellingsOf(project).map((spelling) => join(projectSwitchesDir(paths), nameFor(spelling), name));
  return flags.find((flag) => existsSync(flag)) ?? (flags[0] as string);
}

/**
 * On Windows, `c:\p` and `C:\P` are one folder: editors give the drive in lower case, and shells in upper case.
 * A new switch is stored under the first spelling. One from an earlier tof is under the path as it was spelt then.
 */
function spellingsOf(project: string): string[] {
  if (!/^(?:[a-z]:|\\)\\/i.test(project)) return [project];
  const [drive, rest] = [project.charAt(0), project.slice(1)];
  return [project.toLowerCase(), drive.toUpperCase() + rest, drive.toLowerCase() + rest];
}

const isOffIn = (paths: Paths, runtime: string | undefined, project?: string): boolean =>
  existsSync(offFlagPath(paths, undefined, project)) || existsSync(offFlagPath(paths, runtime, project));

/** The project, at or above `cwd`, in which the user has switched tof off. */
export function switchedOffProject(paths: Paths, runtime: string | undefined, cwd: string): string | undefined {
  if (!existsSync(projectSwitchesDir(paths))) return undefined;
  for (let folder = bestEffort(() => realpathSync(cwd)) ?? resolve(cwd); ; folder = dirname(folder)) {
    if (isOffIn(paths, runtime, folder)) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** Everywhere, or in a project that holds `cwd`. */
export const isSwitchedOff = (paths: Paths, runtime?: string, cwd?: string): boolean =>
  isOffIn(paths, runtime) || (cwd !== undefined && switchedOffProject(paths, runtime, cwd) !== undefined);

export const isDisabledBy = ({ TOF_DISABLE }: NodeJS.ProcessEnv): boolean => !/^(?:0?|false)$/.test(TOF_DISABLE ?? "");

export function switchOff(paths: Paths, runtime?: string, project?: string): void {
  const flag = offFlagPath(paths, runtime, project);
  mkdirSync(dirname(flag), { recursive: true, mode: 0o700 });
  if (!existsSync(flag)) writeFileSync(flag, "", { flag: "wx" });
}

/** @param installed Switching one runtime on after a general `off` leaves the others among these off. */
export function switchOn(
  paths: Paths,
  runtime: string | undefined,
  installed: readonly string[],
  project?: string,
): void {
  const flagOf = (name?: string): string => offFlagPath(paths, name, project);
  const others = installed.filter((name) => name !== runtime);
  const remove = (name?: string): void => {
    // There may be one under each spelling of the project.
    while (existsSync(flagOf(name))) rmSync(flagOf(name));
  };
  if (runtime === undefined) for (const name of others) remove(name);
  else if (existsSync(flagOf())) for (const name of others) switchOff(paths, name, project);
  remove(runtime);
  remove();
}
