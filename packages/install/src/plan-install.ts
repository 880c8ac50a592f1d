import type { Json } from "@tof/adapter-kit";
import {
  type Adapter,
  EXTRAS,
  type Extra,
  extrasOf,
  type HookAdapter,
  hasHook,
  type Installation,
  type ManualAdapter,
  SERVER_APPROVAL,
  type SettingsPlan,
} from "@tof/adapter-kit";
import { inheritedSettings, loadConfig, type Mode } from "@tof/pipeline";
import { type FileChange, isChange, missingFolders } from "./changes.ts";
import { installContext } from "./context.ts";
import { ownFiles, shims } from "./own-files.ts";
import { type InstallRecord, readRecord, recordChange } from "./record.ts";
import { acceptedAdapter, type InstallRequest } from "./request.ts";
import type { ScriptContext } from "./scripts/shell.ts";
import { edit, undo } from "./settings/edit.ts";
import type { JsonFootprint } from "./settings/footprint.ts";
import { SettingsFile } from "./settings/settings-file.ts";

export interface InstallPlan extends Required<Installation> {
  /** In an order that leaves a working state wherever it stops: the runtime's settings come last. */
  changes: FileChange[];
  /** The hook's mode once it is switched on; `undefined` where there is only the MCP server. */
  mode: Mode | undefined;
  /** Folders that tof made, to remove if the changes leave them empty. */
  folders: string[];
}

/** Works out every file that an install would write, and writes none. */
export function planInstall(request: InstallRequest): InstallPlan {
  const { paths, source } = request;
  const earlier = readRecord(paths);
  const project = request.scope === "project" ? request.cwd : undefined;
  const footprints = earlier?.runtimes[request.adapter.name]?.settings ?? [];
  const earlierExtras = footprints.findLast((footprint) => footprint.project === project)?.extras ?? [];
  const extras = EXTRAS.filter((extra) => request.extras[extra] ?? earlierExtras.includes(extra));
  const adapter = acceptedAdapter(request, extras);
  const installation = installationOf(adapter, request, extras);

  const edits = installation.settings.map((plan) =>
    edit(
      plan,
      footprints.find(({ path }) => path === plan.path),
    ),
  );
  const isIn = ({ settings }: Installation, path: string): boolean => settings.some((plan) => plan.path === path);
  const others = footprints.filter(({ path }) => !isIn(installation, path));
  const withEveryExtra = installationOf(adapter, request, extrasOf(adapter));
  const dropped = others.filter(({ path }) => isIn(withEveryExtra, path));

  const mode = modeOf(adapter, request, installation.rivals);
  const config = editConfig(request, mode, earlier?.config);
  const isInstalled = ({ name }: Adapter): boolean => earlier?.runtimes[name] !== undefined;
  const context = scriptContextOf(request);
  const files = [
    ...ownFiles(context, source.bundleDir, adapter, request.adapters.filter(isInstalled)),
    ...shims(context).filter(({ path }) => request.wantsShims || earlier?.files.includes(path)),
  ];
  const changes = [...[config.change].filter(({ after }) => after !== undefined), ...edits.map(({ change }) => change)];
  const settings = [
    ...others.filter((footprint) => !dropped.includes(footprint)),
    ...edits.map(({ footprint }) => ({ ...footprint, project, extras })),
  ];
  const record: InstallRecord = {
    version: 1,
    tofVersion: source.version,
    files: union(
      earlier?.files,
      files.map(({ path }) => path),
    ),
    folders: union(
      earlier?.folders,
      [...files, ...changes].flatMap(({ path }) => missingFolders(path)),
    ),
    config: config.footprint.entries.length > 0 ? config.footprint : undefined,
    runtimes: { ...earlier?.runtimes, [adapter.name]: { settings } },
  };
  return {
    ...installation,
    mode,
    folders: record.folders,
    changes: [...files, recordChange(paths, record), ...changes, ...dropped.map(undo).filter(isChange)],
  };
}

const union = (old: readonly string[] | undefined, added: readonly string[]): string[] => [
  ...new Set([...(old ?? []), ...added]),
];

const scriptContextOf = ({ paths, source, env, platform }: InstallRequest): ScriptContext => ({
  paths,
  node: source.node,
  env,
  platform,
});

const takesHook = (adapter: Adapter, { platform }: InstallRequest): adapter is HookAdapter =>
  hasHook(adapter) && platform !== "win32";

/** The hook and the MCP server, as far as each is wanted, with one plan for each file. */
function installationOf(
  adapter: HookAdapter | ManualAdapter,
  request: InstallRequest,
  extras: readonly Extra[],
): Required<Installation> {
  const { cwd, scope } = request;
  const context = installContext({ ...scriptContextOf(request), cwd, scope, extras }, adapter);
  const hook = takesHook(adapter, request) ? adapter.install(context) : undefined;
  const server = !hasHook(adapter) || extras.includes("mcp") ? adapter.installServer?.(context) : undefined;
  const plans = new Map<string, SettingsPlan>();
  for (const plan of [...(hook?.settings ?? []), ...(server?.settings ?? [])]) {
    const first = plans.get(plan.path);
    const isJoined = first && "entries" in first && "entries" in plan;
    plans.set(plan.path, isJoined ? { ...first, entries: [...first.entries, ...plan.entries] } : plan);
  }
  const notes = [
    ...(server ? [SERVER_APPROVAL, ...server.notes] : []),
    ...(scope === "project" ? ["The project's files now name paths of this machine: keep them out of commits."] : []),
    ...(hook?.notes ?? []),
  ];
  return { settings: [...plans.values()], rivals: hook?.rivals ?? [], obstacles: hook?.obstacles ?? [], notes };
}

function modeOf(adapter: Adapter, request: InstallRequest, rivals: readonly string[]): Mode | undefined {
  if (!takesHook(adapter, request)) return undefined;
  if (adapter.capability === "observe-only") return "observe";
  // Off goes through the switch, so that Node is not started and `tof on` ends it.
  if (request.mode && request.mode !== "off") return request.mode;
  return rivals.length > 0 ? "observe" : "safe";
}

function editConfig(
  { adapter, paths, level }: InstallRequest,
  mode: Mode | undefined,
  earlier: JsonFootprint | undefined,
): SettingsFile {
  // With an invalid configuration, the hook would be installed and do nothing.
  loadConfig(paths, undefined);
  const config = new SettingsFile(paths.configFile, "jsonc", earlier);
  if (config.original === undefined && (mode || level)) {
    const settings = Object.entries({ version: 1, ...inheritedSettings(paths) });
    for (const [key, value] of settings) config.add({ path: [key], set: value as Json });
  }
  if (mode) config.add({ path: ["runtimes", adapter.name, "mode"], set: mode });
  if (level) config.add({ path: ["level"], set: level });
  return config;
}
