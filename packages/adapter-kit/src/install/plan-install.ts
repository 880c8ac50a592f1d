import { type Level, loadConfig, type Mode, type Paths } from "@tof/pipeline";
import {
  type Adapter,
  type HookAdapter,
  hasHook,
  type Installation,
  type ManualAdapter,
  type Scope,
} from "../adapter.ts";
import type { Footprint } from "../settings/entries.ts";
import { isSameEntry, SettingsFile } from "../settings/settings-file.ts";
import { type FileChange, missingFolders } from "./changes.ts";
import { layoutOf } from "./layout.ts";
import { ownFiles, shims } from "./own-files.ts";
import { type InstallRecord, readRecord, recordChange } from "./record.ts";
import { quote } from "./scripts.ts";

export interface InstallRequest {
  adapter: HookAdapter | ManualAdapter;
  /** Every adapter that this tof has: the ones already installed are upgraded too. */
  adapters: readonly Adapter[];
  scope: Scope;
  mode: Exclude<Mode, "off"> | undefined;
  level: Level | undefined;
  wantsShims: boolean;
  paths: Paths;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The running tof: its version, its bundles and its Node. */
  source: { version: string; bundleDir: string; node: string };
}

export interface InstallPlan extends Installation {
  /** In an order that leaves a working state wherever it stops: the runtime's settings come last. */
  changes: FileChange[];
  mode: Mode;
}

export const changeOf = (file: SettingsFile): FileChange => ({
  path: file.footprint.path,
  before: file.original,
  after: file.result,
});

/** Works out every file that an install would write, and writes none. */
export function planInstall(request: InstallRequest): InstallPlan {
  const { adapter, paths, cwd, env, scope, source } = request;
  const layout = layoutOf(paths);
  const earlier = readRecord(paths);
  const installation = adapter.install({
    home: paths.home,
    cwd,
    env,
    scope,
    hookCommand: quote(layout.launcher(adapter.name)),
  });
  const mayReplace = adapter.capability !== "observe-only";
  const mode = mayReplace ? (request.mode ?? (installation.rivals.length > 0 ? "observe" : "safe")) : "observe";

  const footprints = earlier?.runtimes[adapter.name]?.settings ?? [];
  const settings = installation.settings.map(({ path, dialect, entries }) => {
    const file = new SettingsFile(
      path,
      dialect,
      footprints.find((footprint) => footprint.path === path),
    );
    file.remove((recorded) => !entries.some((entry) => isSameEntry(entry, recorded)));
    for (const entry of entries) file.add(entry);
    if (scope === "project") file.footprint.project = cwd;
    return file;
  });
  const config = editConfig(request, mode, earlier?.config);

  const isInstalled = ({ name }: Adapter): boolean => name === adapter.name || earlier?.runtimes[name] !== undefined;
  const context = { paths, node: source.node };
  const files = [
    ...ownFiles(context, source.bundleDir, request.adapters.filter(hasHook).filter(isInstalled)),
    ...shims(context).filter(({ path }) => request.wantsShims || earlier?.files.includes(path)),
  ];
  const edits = [config, ...settings].map(changeOf);
  const otherScopes = footprints.filter(({ path }) => !edits.some((edit) => edit.path === path));
  const record: InstallRecord = {
    version: 1,
    tofVersion: source.version,
    files: union(
      earlier?.files,
      files.map(({ path }) => path),
    ),
    folders: union(
      earlier?.folders,
      [...files, ...edits].flatMap(({ path }) => missingFolders(path)),
    ),
    config: config.footprint,
    runtimes: {
      ...earlier?.runtimes,
      [adapter.name]: { settings: [...otherScopes, ...settings.map(({ footprint }) => footprint)] },
    },
  };
  return { ...installation, mode, changes: [...files, recordChange(paths, record), ...edits] };
}

const union = (old: readonly string[] | undefined, added: readonly string[]): string[] => [
  ...new Set([...(old ?? []), ...added]),
];

function editConfig(
  { adapter, paths, level }: InstallRequest,
  mode: Mode,
  earlier: Footprint | undefined,
): SettingsFile {
  // With an invalid configuration, the hook would be installed and do nothing.
  loadConfig(paths, undefined);
  const config = new SettingsFile(paths.configFile, "jsonc", earlier);
  if (config.original === undefined) config.add({ path: ["version"], set: 1 });
  config.add({ path: ["runtimes", adapter.name, "mode"], set: mode });
  if (level) config.add({ path: ["level"], set: level });
  return config;
}
