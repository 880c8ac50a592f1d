import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { usableStateDir } from "./own-state.ts";

export interface Paths {
  home: string;
  configFile: string;
  /** Installed hooks, the CLI's copy and the install record. */
  dataDir: string;
  /** Originals, metrics, breakers and the off switch. */
  stateDir: string;
  /** The variables that lead to these paths, for scripts that must find them from any environment. */
  variables: Record<string, string>;
}

/** The XDG specification has relative values ignored. */
const absolute = (value: string | undefined): string | undefined => (value && isAbsolute(value) ? value : undefined);

export function resolvePaths(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): Paths {
  const isWindows = platform === "win32";
  // On Windows, only some shells set HOME, and all of a user's programs must find the same folders.
  const home = absolute(isWindows ? env.USERPROFILE : undefined) ?? absolute(env.HOME) ?? homedir();
  const base = (xdg: string | undefined, underHome: string, onWindows: string): string => {
    const usual = join(home, underHome);
    // An earlier tof used the same folders on Windows as elsewhere, and what it stored there stays in use.
    return absolute(xdg) ?? (isWindows && !existsSync(join(usual, "tof")) ? onWindows : usual);
  };
  const roaming = absolute(env.APPDATA) ?? join(home, "AppData", "Roaming");
  const local = absolute(env.LOCALAPPDATA) ?? join(home, "AppData", "Local");
  const variables = {
    XDG_CONFIG_HOME: base(env.XDG_CONFIG_HOME, ".config", roaming),
    XDG_DATA_HOME: base(env.XDG_DATA_HOME, ".local/share", local),
    XDG_STATE_HOME: base(env.XDG_STATE_HOME, ".local/state", local),
  };
  return {
    home,
    configFile: join(variables.XDG_CONFIG_HOME, "tof", "config.json"),
    dataDir: join(variables.XDG_DATA_HOME, "tof"),
    stateDir: usableStateDir(join(variables.XDG_STATE_HOME, "tof"), home),
    variables,
  };
}
