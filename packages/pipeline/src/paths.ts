import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { bestEffort } from "./errors.ts";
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
  /** Where an install notes those variables: the one place that every shell of this user can find. */
  foldersFile: string;
}

type Folders = Record<"XDG_CONFIG_HOME" | "XDG_DATA_HOME" | "XDG_STATE_HOME", string>;

/** The XDG specification has relative values ignored. */
const absolute = (value: unknown): string | undefined =>
  typeof value === "string" && isAbsolute(value) ? value : undefined;

/** Each folder is the environment's, or else the install's, or else the default. */
export function resolvePaths(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): Paths {
  // On Windows, only some shells set HOME, and all of a user's programs must find the same folders.
  const home = absolute(platform === "win32" ? env.USERPROFILE : undefined) ?? absolute(env.HOME) ?? homedir();
  const defaults = defaultFolders(home, env, platform);
  const foldersFile = join(defaults.XDG_DATA_HOME, "tof", "folders.json");
  const folder = (name: keyof Folders): string =>
    absolute(env[name]) ?? absolute(installedFolders({ home, foldersFile })?.[name]) ?? defaults[name];
  const variables = {
    XDG_CONFIG_HOME: folder("XDG_CONFIG_HOME"),
    XDG_DATA_HOME: folder("XDG_DATA_HOME"),
    XDG_STATE_HOME: folder("XDG_STATE_HOME"),
  };
  return {
    home,
    configFile: join(variables.XDG_CONFIG_HOME, "tof", "config.json"),
    dataDir: join(variables.XDG_DATA_HOME, "tof"),
    stateDir: usableStateDir(join(variables.XDG_STATE_HOME, "tof"), home),
    variables,
    foldersFile,
  };
}

/** The folders that the installed hooks use, whatever this environment says. */
export const installedPaths = (env: NodeJS.ProcessEnv): Paths =>
  resolvePaths({ ...env, ...installedFolders(resolvePaths(env)) });

export const foldersText = ({ home, variables }: Paths): string =>
  `${JSON.stringify({ version: 1, home, variables }, null, 2)}\n`;

function defaultFolders(home: string, env: NodeJS.ProcessEnv, platform: NodeJS.Platform): Folders {
  const base = (underHome: string, onWindows: string): string => {
    const usual = join(home, underHome);
    // An earlier tof used the same folders on Windows as elsewhere, and what it stored there stays in use.
    return platform === "win32" && !existsSync(join(usual, "tof")) ? onWindows : usual;
  };
  const roaming = absolute(env.APPDATA) ?? join(home, "AppData", "Roaming");
  const local = absolute(env.LOCALAPPDATA) ?? join(home, "AppData", "Local");
  return {
    XDG_CONFIG_HOME: base(".config", roaming),
    XDG_DATA_HOME: base(".local/share", local),
    XDG_STATE_HOME: base(".local/state", local),
  };
}

/** None without an install, or where the file was copied from another home. */
function installedFolders({ home, foldersFile }: Pick<Paths, "home" | "foldersFile">): Partial<Folders> | undefined {
  const file: { home?: unknown; variables?: Partial<Folders> } | undefined = bestEffort(() =>
    JSON.parse(readFileSync(foldersFile, "utf8")),
  );
  return file?.home === home ? file.variables : undefined;
}
