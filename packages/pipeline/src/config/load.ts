import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DEFAULT_SETTINGS, type Settings } from "@tof/core";
import type { Limits } from "@tof/recovery";
import type { Paths } from "../paths.ts";
import { lowerMode, type Mode } from "./modes.ts";
import { readConfigFile } from "./read.ts";
import type { ConfigFile } from "./schema.ts";
import { readTokenFilterFile, TOKEN_FILTER_PROJECT_FILE, tokenFilterUserFiles } from "./token-filter.ts";

export interface Config extends Settings {
  gitLogMax: number;
  diffContextLines: number;
  recovery: Limits & { mode: "ephemeral" | "ttl" };
  metrics: { enabled: boolean };
}

type ModeKeys = Pick<ConfigFile, "mode" | "runtimes">;

export interface LoadedConfig {
  config: Config;
  /** Kept apart, because a project's modes are ceilings on the user's. */
  modes: { user: ModeKeys; project: ModeKeys };
  /** The files that were found, in the order in which they apply. */
  files: string[];
  /** Keys of the project's file that asked for more than a project may. */
  ignored: string[];
}

export const DEFAULT_CONFIG: Config = {
  ...DEFAULT_SETTINGS,
  gitLogMax: 15,
  diffContextLines: 3,
  recovery: { mode: "ephemeral", ttlMinutes: 60, maxSessionBytes: 32 * 1024 * 1024 },
  metrics: { enabled: true },
};

/**
 * Defaults, then the user's file, then the nearest `.tof.json`; where either is absent, token-filter-mcp's file
 * stands in for it. Throws `InvalidFileError`.
 */
export function loadConfig(paths: Paths, cwd: string | undefined): LoadedConfig {
  const inProject = (name?: string): string | undefined => cwd && findProjectFile(resolve(cwd), name);
  const user = firstOf([paths.configFile], readConfigFile) ?? firstOf(tokenFilterUserFiles(paths), readTokenFilterFile);
  const project =
    firstOf([inProject()], readConfigFile) ?? firstOf([inProject(TOKEN_FILTER_PROJECT_FILE)], readTokenFilterFile);
  const trusted = merge(DEFAULT_CONFIG, user?.file ?? {});
  const ignored: string[] = [];
  return {
    config: project ? restrain(merge(trusted, project.file), trusted, ignored) : trusted,
    modes: { user: user?.file ?? {}, project: project?.file ?? {} },
    files: [user, project].flatMap((found) => found?.path ?? []),
    ignored,
  };
}

/** The defaults and these settings, for a caller that reads no files. */
export const configFrom = (file: ConfigFile): LoadedConfig => ({
  config: merge(DEFAULT_CONFIG, file),
  modes: { user: file, project: {} },
  files: [],
  ignored: [],
});

/** token-filter-mcp's user settings, for the file that takes their place. */
export const inheritedSettings = (paths: Paths): ConfigFile =>
  firstOf(tokenFilterUserFiles(paths), readTokenFilterFile)?.file ?? {};

/** @param optedIn The mode that the caller's own act stands for, in place of the user's general one. */
export function modeOf({ modes: { user, project } }: LoadedConfig, runtime: string, optedIn?: Mode): Mode {
  const chosen = user.runtimes?.[runtime]?.mode ?? optedIn ?? user.mode ?? "off";
  return lowerMode(chosen, project.runtimes?.[runtime]?.mode ?? project.mode ?? "safe");
}

function firstOf(
  candidates: readonly (string | undefined)[],
  read: (path: string) => ConfigFile | undefined,
): { path: string; file: ConfigFile } | undefined {
  for (const path of candidates) {
    const file = path && read(path);
    if (path && file) return { path, file };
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

function merge(base: Config, file: ConfigFile): Config {
  const { $schema, version, mode, runtimes, profiles, commands, recovery, metrics, ...plain } = file;
  return {
    ...base,
    ...plain,
    profiles: { ...base.profiles, ...(profiles as Config["profiles"]) },
    commands: { ...base.commands, ...commands },
    recovery: { ...base.recovery, ...recovery },
    metrics: { ...base.metrics, ...metrics },
  };
}

/** A cloned repository is not trusted: it cannot keep more, for longer, or undo what the user turned off. */
function restrain(wanted: Config, user: Config, ignored: string[]): Config {
  const unless = <Value>(isRefused: boolean, key: string, asked: Value, granted: Value): Value => {
    if (isRefused) ignored.push(key);
    return isRefused ? granted : asked;
  };
  const atMost = (key: string, asked: number, limit: number): number => unless(asked > limit, key, asked, limit);
  const stillOff = <Value>(key: string, asked: Value, chosen: Value | undefined, off: Value): Value =>
    unless(chosen === off && asked !== off, key, asked, off);
  const each = <Value>(
    group: string,
    asked: Record<string, Value>,
    chosen: Record<string, Value>,
    off: NoInfer<Value>,
  ): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(asked).map(([name, value]) => [name, stillOff(`${group}.${name}`, value, chosen[name], off)]),
    );
  const { recovery } = wanted;
  return {
    ...wanted,
    maxInputBytes: atMost("maxInputBytes", wanted.maxInputBytes, user.maxInputBytes),
    profiles: each("profiles", wanted.profiles, user.profiles, false),
    commands: each("commands", wanted.commands, user.commands, "passthrough"),
    recovery: {
      mode: stillOff("recovery.mode", recovery.mode, user.recovery.mode, "ephemeral"),
      ttlMinutes: atMost("recovery.ttlMinutes", recovery.ttlMinutes, user.recovery.ttlMinutes),
      maxSessionBytes: atMost("recovery.maxSessionBytes", recovery.maxSessionBytes, user.recovery.maxSessionBytes),
    },
    metrics: { enabled: stillOff("metrics.enabled", wanted.metrics.enabled, user.metrics.enabled, false) },
  };
}
