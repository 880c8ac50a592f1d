import { readSettings } from "@tof/adapter-kit";
import { DEFAULT_CONFIG, type LoadedConfig, loadConfig, modeOf, type Paths } from "@tof/pipeline";
import { ANY_NAME, allKeys, type Key, type Value, withName } from "./keys.ts";

/** A key with the value that is in force in this folder. */
export interface Setting {
  key: Key;
  /** `undefined` where nothing sets it and it has no default of its own. */
  value: Value | undefined;
  /** The file that decides it; `undefined` for a default. */
  file: string | undefined;
  /** What the project's file asks for in vain. */
  ignored?: { value: Value; file: string };
}

/** The configuration once one more file has been applied. */
interface Layer {
  loaded: LoadedConfig;
  file?: string | undefined;
  stated?: unknown;
}

const DEFAULTS: Layer = {
  loaded: { config: DEFAULT_CONFIG, modes: { user: {}, project: {} }, files: [], ignored: [] },
};

/** Callers whose use of tof is its own opt-in, so that the general mode does not turn them off. */
export const MANUAL_RUNTIMES = ["filter", "mcp"];

function valueAt(root: unknown, path: readonly string[]): unknown {
  const memberOf = (node: unknown, name: string): unknown =>
    typeof node === "object" && node !== null && Object.hasOwn(node, name) ? Reflect.get(node, name) : undefined;
  return path.reduce(memberOf, root);
}

function valueIn({ loaded }: Layer, { path }: Key): Value | undefined {
  const [group, name = ""] = path;
  if (group === "mode" || group === "runtimes")
    return modeOf(loaded, name, MANUAL_RUNTIMES.includes(name) ? "safe" : undefined);
  return (valueAt(loaded.config, path) as Value | undefined) ?? (group === "profiles" ? true : undefined);
}

/** Reads values from what the pipeline itself loads, and so cannot disagree with it. Throws `InvalidFileError`. */
export class Settings {
  private readonly user: Layer;
  private readonly project: Layer;

  constructor(paths: Paths, cwd: string | undefined) {
    const layer = (loaded: LoadedConfig, file: string | undefined): Layer => ({
      loaded,
      file,
      stated: file && readSettings(file, "jsonc"),
    });
    const [user, whole] = [loadConfig(paths, undefined), loadConfig(paths, cwd)];
    this.user = layer(user, user.files[0]);
    this.project = layer(whole, whole.files[user.files.length]);
  }

  get files(): { user: string | undefined; project: string | undefined } {
    return { user: this.user.file, project: this.project.file };
  }

  get(key: Key): Setting {
    const { user, project } = this;
    const value = valueIn(project, key);
    const asked = valueAt(project.stated, key.path) as Value | undefined;
    const decides = (layer: Layer, below: Layer): boolean =>
      valueIn(layer, key) !== valueIn(below, key) || (value !== undefined && valueAt(layer.stated, key.path) === value);
    const file = decides(project, user) ? project.file : decides(user, DEFAULTS) ? user.file : undefined;
    const isIgnored = asked !== undefined && asked !== value;
    return { key, value, file, ...(isIgnored && project.file && { ignored: { value: asked, file: project.file } }) };
  }

  all(): Setting[] {
    const sources = [this.project.loaded.config, this.user.stated, this.project.stated];
    const namesIn = (group: string[]): string[] => [
      ...new Set(sources.flatMap((source) => Object.keys(valueAt(source, group) ?? {}))),
    ];
    return allKeys()
      .flatMap((key) => {
        const at = key.path.indexOf(ANY_NAME);
        return at < 0 ? [key] : namesIn(key.path.slice(0, at)).map((name) => withName(key, name));
      })
      .map((key) => this.get(key));
  }
}
