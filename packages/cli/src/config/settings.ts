import { existsSync } from "node:fs";
import type { Rule } from "@tof/core";
import { RULE_PREFIX } from "@tof/core/internal";
import {
  bestEffort,
  type ConfigFile,
  configFrom,
  joinedToTeam,
  type LoadedConfig,
  loadConfig,
  MODES,
  type Mode,
  modeOf,
  offFlagPath,
  type Paths,
} from "@tof/pipeline";
import { installedRuntimes } from "../installed.ts";
import { ANY_NAME, allKeys, type Key, type Value, withName } from "./keys.ts";
import { MANUAL_RUNTIMES, warningsOf } from "./warnings.ts";

/** A key with the value that is in force in this folder. */
export interface Setting {
  key: Key;
  /** `undefined` where nothing sets it and it has no default of its own. */
  value: Value | undefined;
  /** The file that decides it; `undefined` for a default. */
  file: string | undefined;
  /** `tof off` decides it, whatever the files say. */
  isSwitchedOff?: boolean;
  /** A value in the project's file that a project may not set. */
  ignored?: { value: Value; file: string };
}

/** The configuration once one more file has been applied. */
interface Layer {
  loaded: LoadedConfig;
  file?: string | undefined;
  stated: ConfigFile;
}

const DEFAULTS: Layer = { loaded: configFrom({}), stated: {} };

/** Groups of switches, each of which is on unless a file says otherwise. */
const SWITCHES = ["profiles", "tools"];

function valueAt(root: unknown, path: readonly string[]): unknown {
  const memberOf = (node: unknown, name: string): unknown =>
    typeof node === "object" && node !== null && Object.hasOwn(node, name) ? Reflect.get(node, name) : undefined;
  return path.reduce(memberOf, root);
}

/** Reads values from what the pipeline itself loads, and so cannot disagree with it. Throws `InvalidFileError`. */
export class Settings {
  readonly warnings: string[];
  private readonly user: Layer;
  private readonly project: Layer;
  /** The runtimes whose mode matters: those with a hook, and the MCP server where a client has only that. */
  private readonly inUse: string[];

  constructor(
    private readonly paths: Paths,
    cwd: string | undefined,
    /** The runtimes that a team's entries turn on in that folder. */
    private readonly teams: readonly string[] = [],
  ) {
    const [user, whole] = [loadConfig(paths, undefined), loadConfig(paths, cwd)];
    this.user = { loaded: user, file: user.files[0], stated: whole.stated.user };
    this.project = { loaded: whole, file: whole.files[user.files.length], stated: whole.stated.project };
    this.warnings = warningsOf(whole, paths);
    const withMode = this.runtimesWithMode("user").filter((name) => !MANUAL_RUNTIMES.includes(name));
    const installed = bestEffort(() => installedRuntimes(paths)) ?? [];
    this.inUse = installed.some((name) => !withMode.includes(name)) ? [...withMode, "mcp"] : withMode;
    this.inUse.push(...teams);
  }

  get files(): { user: string | undefined; project: string | undefined } {
    return { user: this.user.file, project: this.project.file };
  }

  get rules(): { rule: Rule; file: string | undefined }[] {
    return [this.user, this.project].flatMap(({ stated, file }) =>
      (stated.rules ?? []).map((rule) => ({ rule, file })),
    );
  }

  runtimesWithMode(scope: "user" | "project"): string[] {
    return Object.entries(this[scope].stated.runtimes ?? {}).flatMap(([name, { mode }]) => (mode ? name : []));
  }

  get(key: Key): Setting {
    const flag = this.offFlagFor(key);
    if (flag) return { key, value: "off", file: flag, isSwitchedOff: true };
    const { user, project } = this;
    const value = this.valueIn(project, key);
    const asked = valueAt(project.stated, key.path) as Value | undefined;
    const decides = (layer: Layer, below: Layer): boolean =>
      this.valueIn(layer, key) !== this.valueIn(below, key) ||
      (value !== undefined && valueAt(layer.stated, key.path) === value);
    const file = decides(project, user) ? project.file : decides(user, DEFAULTS) ? user.file : undefined;
    const isIgnored = asked !== undefined && asked !== value;
    return { key, value, file, ...(isIgnored && project.file && { ignored: { value: asked, file: project.file } }) };
  }

  all(): Setting[] {
    return allKeys()
      .flatMap((key) => (key.name.includes(ANY_NAME) ? this.namesFor(key).map((name) => withName(key, name)) : key))
      .map((key) => this.get(key));
  }

  /** The names that the files use in the place of a key's `*`. */
  private namesFor({ path }: Key): string[] {
    if (path.includes(RULE_PREFIX + ANY_NAME)) return [...new Set(this.rules.map(({ rule }) => rule.name))];
    const group = path.slice(0, path.indexOf(ANY_NAME));
    return [...new Set([this.user, this.project].flatMap(({ stated }) => Object.keys(valueAt(stated, group) ?? {})))];
  }

  private valueIn(layer: Layer, { path }: Key): Value | undefined {
    const [group = "", name = ""] = path;
    if (group === "runtimes") return this.modeIn(layer, name);
    if (group === "mode") return this.mostActiveMode(layer);
    return (valueAt(layer.loaded.config, path) as Value | undefined) ?? (SWITCHES.includes(group) ? true : undefined);
  }

  private modeIn({ loaded }: Layer, runtime: string): Mode {
    if (this.teams.includes(runtime)) return modeOf(joinedToTeam(loaded), runtime);
    return modeOf(loaded, runtime, MANUAL_RUNTIMES.includes(runtime) ? "safe" : undefined);
  }

  /** Install gives each runtime a mode of its own, so the general key alone says little. */
  private mostActiveMode(layer: Layer): Mode {
    if (this.inUse.length === 0) return this.modeIn(layer, "");
    const modes = this.inUse
      .filter((name) => !existsSync(offFlagPath(this.paths, name)))
      .map((name) => this.modeIn(layer, name));
    return MODES.findLast((mode) => modes.includes(mode)) ?? "off";
  }

  private offFlagFor({ path: [group, runtime] }: Key): string | undefined {
    if (group !== "mode" && group !== "runtimes") return undefined;
    return [offFlagPath(this.paths), offFlagPath(this.paths, runtime)].find((flag) => existsSync(flag));
  }
}
