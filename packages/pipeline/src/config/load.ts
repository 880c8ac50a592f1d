import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Paths } from "../paths.ts";
import { type Config, DEFAULT_CONFIG, merge } from "./config.ts";
import { lowerMode, type Mode } from "./modes.ts";
import { type ReadFile, readConfigFile } from "./read.ts";
import { restrain } from "./restrain.ts";
import type { ConfigFile } from "./schema.ts";
import { readTokenFilterFile, TOKEN_FILTER_PROJECT_FILE, tokenFilterUserFiles } from "./token-filter.ts";

export interface LoadedConfig {
  config: Config;
  /** What each file states. A project's modes are ceilings on the user's, so they are not merged. */
  stated: { user: ConfigFile; project: ConfigFile };
  /** The files that were found, in the order in which they apply. */
  files: string[];
  /** Keys of the project's file that asked for more than a project may. */
  ignored: string[];
  /** About keys that this version does not know, each with its file. The rest of the file applies. */
  warnings: string[];
}

/**
 * Defaults, then the user's file, then the nearest `.tof.json`; where either is absent, token-filter-mcp's file
 * stands in for it. Throws `InvalidFileError`.
 */
export function loadConfig(paths: Paths, cwd: string | undefined): LoadedConfig {
  const inProject = (name?: string): string | undefined => cwd && findProjectFile(resolve(cwd), name);
  const user = firstOf([paths.configFile], readConfigFile) ?? firstOf(tokenFilterUserFiles(paths), readTokenFilterFile);
  const project =
    firstOf([inProject()], readConfigFile) ?? firstOf([inProject(TOKEN_FILTER_PROJECT_FILE)], readTokenFilterFile);
  const found = [user, project].filter((read) => read !== undefined);
  return {
    ...configFrom(user?.file ?? {}, project?.file),
    files: found.map(({ path }) => path),
    warnings: found.flatMap(({ warnings }) => warnings),
  };
}

/** The defaults and these settings, for a caller that reads no files. */
export function configFrom(user: ConfigFile, project: ConfigFile = {}): LoadedConfig {
  const trusted = withImpliedMode(merge(DEFAULT_CONFIG, user), user);
  const { config, ignored } = restrain(merge(trusted, project), trusted, user.level);
  return { config: withImpliedMode(config, project), stated: { user, project }, files: [], ignored, warnings: [] };
}

/** A file that sets a limit on originals and no mode wants that limit to hold, unless the limit was refused. */
function withImpliedMode(config: Config, { recovery: stated = {} }: ConfigFile): Config {
  const { recovery } = config;
  const setsLimit = stated.ttlMinutes === recovery.ttlMinutes || stated.maxSessionBytes === recovery.maxSessionBytes;
  const implies = setsLimit && recovery.mode === "conversation" && stated.mode !== "conversation";
  return implies ? { ...config, recovery: { ...recovery, mode: "ephemeral" } } : config;
}

/** token-filter-mcp's user settings, for the file that takes their place. */
export const inheritedSettings = (paths: Paths): ConfigFile =>
  firstOf(tokenFilterUserFiles(paths), readTokenFilterFile)?.file ?? {};

/** @param optedIn The mode that the caller's own act stands for, in place of the user's general one. */
export function modeOf({ stated: { user, project } }: LoadedConfig, runtime: string, optedIn?: Mode): Mode {
  const chosen = user.runtimes?.[runtime]?.mode ?? optedIn ?? user.mode ?? "off";
  return lowerMode(chosen, project.runtimes?.[runtime]?.mode ?? project.mode ?? "safe");
}

/** Set for a hook that a team's committed settings started. */
export const TEAM_VARIABLE = "TOF_TEAM";

/** For such a hook, having tof is the opt-in. Any mode that the user has stated still holds. */
export function joinedToTeam(loaded: LoadedConfig): LoadedConfig {
  const { user, project } = loaded.stated;
  return { ...loaded, stated: { project, user: { ...user, mode: user.mode ?? "safe" } } };
}

function firstOf(
  candidates: readonly (string | undefined)[],
  read: (path: string) => ReadFile<ConfigFile> | undefined,
): (ReadFile<ConfigFile> & { path: string }) | undefined {
  for (const path of candidates) {
    const found = path && read(path);
    if (path && found) return { path, ...found };
  }
  return undefined;
}

/** The nearest file of this name within the repository, if there is one. */
export function findProjectFile(folder: string, name = ".tof.json"): string | undefined {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  return dirname(folder) === folder || existsSync(join(folder, ".git"))
    ? undefined
    : findProjectFile(dirname(folder), name);
}
