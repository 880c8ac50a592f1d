import { existsSync } from "node:fs";
import { type Adapter, type Extra, extrasOf, type Installation } from "@tof/adapter-kit";
import { type FileChange, isChange, missingFolders } from "./changes.ts";
import { extrasFor, type ModeChoice, modeFor, wantsShims } from "./choices.ts";
import type { Target } from "./context.ts";
import { knownFootprints } from "./found.ts";
import { excludeChanges, isTracked } from "./git-exclude.ts";
import { type Installable, installationOf } from "./installation.ts";
import { foldersChange, ownFiles, shims, withBundle } from "./own-files.ts";
import { type InstallRecord, readRecord, recordChange } from "./record.ts";
import { type InstallRequest, refuseImpossibleRequest, supported } from "./request.ts";
import { edit, undo } from "./settings/edit.ts";
import { type Footprint, isIn, placeOf } from "./settings/footprint.ts";
import { teamFootprints } from "./team/found.ts";
import { editConfig } from "./user-config.ts";

export interface InstallPlan extends Required<Installation> {
  /** In an order that leaves a working state wherever it stops: the runtime's settings come last. */
  changes: FileChange[];
  /** The hook's mode once it is switched on; `undefined` where there is only the MCP server. */
  mode: ModeChoice | undefined;
  extras: Extra[];
  /** Whether the runtime had tof already, in any scope. */
  isInstalled: boolean;
  /** The version of the tof that this install replaces. */
  earlierVersion: string | undefined;
  /** Files that git tracks, and that get a path of this machine. */
  tracked: string[];
  /** Folders that tof made, to remove if the changes leave them empty. */
  folders: string[];
}

/** Works out every file that an install would write, and writes none. */
export function planInstall(request: InstallRequest): InstallPlan {
  const { paths, source, env } = request;
  const adapter = supported(request.adapter);
  const site = { ...request, node: source.node };
  const earlier = readRecord(paths);
  const recorded = earlier?.runtimes[adapter.name]?.settings.filter(projectStillExists) ?? [];
  const footprints = knownFootprints(site, adapter, recorded);
  const { extras, declined } = extrasFor(request, footprints);
  refuseImpossibleRequest(request, extras);

  const target = { ...site, extras, declined };
  const installation = installationOf(adapter, target);
  refuseToOverwriteTeamFiles(target, adapter, installation);
  const settings = editSettings(adapter, target, installation, footprints);
  const isInstalled = footprints.length > 0;
  const mode = modeFor(request, { isInstalled, hasOtherHooks: installation.otherHooks.length > 0 });
  const config = editConfig(request, mode?.isKept ? undefined : mode?.mode, earlier?.config);
  const changes = [
    ...(config.change.after === undefined ? [] : [config.change]),
    ...excludeChanges(settings.written, settings.dropped, env),
    ...settings.changes,
  ];

  const isRecorded = ({ name }: Adapter): boolean => earlier?.runtimes[name] !== undefined;
  const files = [
    ...ownFiles(site, source.bundleDir, adapter, request.adapters.filter(isRecorded)),
    ...shims(site).filter(({ path }) => wantsShims(request, earlier) || earlier?.files.includes(path)),
  ];
  const folders = foldersChange(paths);
  const record: InstallRecord = {
    version: 2,
    tofVersion: source.version,
    files: union(earlier?.files, files.map(pathOf)),
    folders: union(earlier?.folders, [...files, folders, ...changes].map(pathOf).flatMap(missingFolders)),
    wantsShims: wantsShims(request, earlier),
    config: config.footprint.entries.length > 0 ? config.footprint : undefined,
    runtimes: { ...earlier?.runtimes, [adapter.name]: { settings: [...settings.untouched, ...settings.written] } },
  };
  return {
    ...installation,
    ...{ mode, extras, isInstalled, earlierVersion: earlier?.tofVersion, folders: record.folders },
    tracked: settings.written.filter((footprint) => isTracked(footprint, env)).map(pathOf),
    changes: [...files, folders, recordChange(paths, record), ...changes],
  };
}

function refuseToOverwriteTeamFiles(target: Target, adapter: Installable, { settings }: Installation): void {
  const shared = teamFootprints(target, adapter).find(({ path }) => settings.map(pathOf).includes(path));
  if (shared)
    throw new Error(
      `${shared.path} is the team's, and must name no path of this machine. Install for yourself with --scope user.`,
    );
}

const pathOf = ({ path }: { path: string }): string => path;

const projectStillExists = ({ project }: Footprint): boolean => project === undefined || existsSync(project);

const union = (old: readonly string[] | undefined, added: readonly string[]): string[] => [
  ...new Set([...(old ?? []), ...added]),
];

interface SettingsEdits {
  changes: FileChange[];
  written: Footprint[];
  /** Files that this install had, and no longer needs. */
  dropped: Footprint[];
  /** Those of the runtime's other installs. */
  untouched: Footprint[];
}

function editSettings(
  adapter: Installable,
  target: Target & Pick<InstallRequest, "source"> & { declined: Extra[] },
  { settings, retired = [] }: Installation,
  footprints: readonly Footprint[],
): SettingsEdits {
  const earlierAt = (path: string): Footprint | undefined => footprints.find((footprint) => footprint.path === path);
  const edits = settings.map((plan) => edit(withBundle(plan, target.source.bundleDir), earlierAt(plan.path)));
  const others = footprints.filter(({ path }) => !settings.map(pathOf).includes(path));
  const withEveryExtra = installationOf(adapter, { ...target, extras: extrasOf(adapter) }).settings.map(pathOf);
  // Another file of the same scope may be that of a second profile of the runtime, under another variable.
  const ownPaths = [...withEveryExtra, ...retired];
  const dropped = others.filter((footprint) => isIn(footprint, target) && ownPaths.includes(footprint.path));
  const choices = { extras: [...target.extras], declined: target.declined };
  return {
    changes: [...edits.map(({ change }) => change), ...dropped.map(undo).filter(isChange)],
    written: edits.map(({ footprint }) => ({ ...footprint, ...placeOf(target), ...choices })),
    dropped,
    untouched: others.filter((footprint) => !dropped.includes(footprint)),
  };
}
