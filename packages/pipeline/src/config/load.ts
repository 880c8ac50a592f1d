import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DEFAULT_SETTINGS, type Settings } from "@tof/core";
import type { Limits } from "@tof/recovery";
import type { Paths } from "../paths.ts";
import { lowerMode, type Mode } from "./modes.ts";
import { readConfigFile } from "./read.ts";
import type { ConfigFile } from "./schema.ts";

export interface Config extends Settings {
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

const DEFAULTS: Config = {
  ...DEFAULT_SETTINGS,
  recovery: { mode: "ephemeral", ttlMinutes: 60, maxSessionBytes: 32 * 1024 * 1024 },
  metrics: { enabled: true },
};

/** Defaults, then the user's file, then the nearest `.tof.json`. Throws `InvalidFileError`. */
export function loadConfig(paths: Paths, cwd: string | undefined): LoadedConfig {
  const projectPath = cwd === undefined ? undefined : findProjectFile(resolve(cwd));
  const user = readConfigFile(paths.configFile);
  const project = projectPath === undefined ? undefined : readConfigFile(projectPath);
  const trusted = merge(DEFAULTS, user ?? {});
  const ignored: string[] = [];
  return {
    config: project ? restrain(merge(trusted, project), trusted, ignored) : trusted,
    modes: { user: user ?? {}, project: project ?? {} },
    files: [...(user ? [paths.configFile] : []), ...(project && projectPath ? [projectPath] : [])],
    ignored,
  };
}

/** @param optedIn The mode that the caller's own act stands for, in place of the user's general one. */
export function modeOf({ modes: { user, project } }: LoadedConfig, runtime: string, optedIn?: Mode): Mode {
  const chosen = user.runtimes?.[runtime]?.mode ?? optedIn ?? user.mode ?? "off";
  return lowerMode(chosen, project.runtimes?.[runtime]?.mode ?? project.mode ?? "safe");
}

function findProjectFile(folder: string): string | undefined {
  const path = join(folder, ".tof.json");
  if (existsSync(path)) return path;
  return dirname(folder) === folder || existsSync(join(folder, ".git")) ? undefined : findProjectFile(dirname(folder));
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
