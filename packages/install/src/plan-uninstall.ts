import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Adapter, layoutOf, type SettingsEntry } from "@tof/adapter-kit";
import { bestEffort, offFlagPath, type Paths } from "@tof/pipeline";
import { type FileChange, isChange, readBytes } from "./changes.ts";
import type { Site } from "./context.ts";
import { knownRuntimes } from "./found.ts";
import { excludeChanges } from "./git-exclude.ts";
import { type InstallRecord, readRecord, recordChange } from "./record.ts";
import { undo } from "./settings/edit.ts";
import type { Footprint, JsonFootprint } from "./settings/footprint.ts";
import { isForeign } from "./settings/own-file.ts";
import { SettingsFile } from "./settings/settings-file.ts";

export interface UninstallPlan {
  /** The runtimes' settings come first, so that none ever points at a hook that is gone. */
  changes: FileChange[];
  /** No runtime stays installed, so tof's own files go too. */
  isLast: boolean;
  /** Folders that tof made, to remove if they are empty by then. */
  folders: string[];
}

/** @param shouldRemove Picks the settings files to take tof out of; a runtime is uninstalled once it has none. */
export function planUninstall(
  site: Site,
  adapters: readonly Adapter[],
  shouldRemove: (runtime: string, settings: Footprint) => boolean,
): UninstallPlan {
  const record = readRecord(site.paths);
  const leaving: Footprint[] = [];
  const runtimes: InstallRecord["runtimes"] = {};
  for (const [name, { settings }] of Object.entries(knownRuntimes(site, adapters, record))) {
    leaving.push(...settings.filter((footprint) => shouldRemove(name, footprint)));
    const staying = record?.runtimes[name]?.settings.filter((footprint) => !leaving.includes(footprint)) ?? [];
    if (staying.length > 0) runtimes[name] = { settings: staying };
  }
  const staying = Object.values(runtimes).flatMap(({ settings }) => settings);
  const changes = [
    ...leaving.map(undo),
    ...excludeChanges(staying, leaving, site.env),
    ...(record ? ownChanges(site.paths, record, runtimes) : []),
  ];
  return { changes: changes.filter(isChange), isLast: staying.length === 0, folders: record?.folders ?? [] };
}

/** The changes to tof's configuration, files and record that leave only these runtimes. */
function ownChanges(paths: Paths, record: InstallRecord, runtimes: InstallRecord["runtimes"]): FileChange[] {
  const layout = layoutOf(paths);
  const gone = Object.keys(record.runtimes).filter((name) => !runtimes[name]);
  const isLast = Object.keys(runtimes).length === 0;
  const isOfRemovedRuntime = ({ path: [group, name = ""] }: SettingsEntry): boolean =>
    isLast || (group === "runtimes" && gone.includes(name));
  // A broken configuration must not stand in the way of leaving.
  const config = bestEffort(() => record.config && undoConfig(record.config, isOfRemovedRuntime));
  const files = record.files.filter((path) => isLast || gone.map(layout.launcher).includes(path));
  const removals = [
    ...files.filter((path) => dirname(path) === layout.libDir || !isForeign(path)),
    ...gone.map((name) => offFlagPath(paths, name)),
    ...(isLast ? [offFlagPath(paths)] : []),
  ];
  const rest = {
    ...record,
    runtimes,
    config: config?.footprint ?? record.config,
    files: record.files.filter((path) => !files.includes(path)),
  };
  return [
    ...(config ? [config.change] : []),
    ...removals.map(removal),
    recordChange(paths, isLast ? undefined : rest),
    ...(isLast ? [removal(paths.foldersFile)] : []),
  ];
}

const removal = (path: string): FileChange => ({ path, before: readBytes(path), after: undefined, isBinary: true });

function undoConfig(footprint: JsonFootprint, shouldRemove: (entry: SettingsEntry) => boolean): SettingsFile {
  const file = new SettingsFile(footprint.path, footprint.dialect, footprint);
  file.remove(shouldRemove);
  return file;
}

/** They are not text, and can be made again, so they are no part of a plan. */
export function removeCodeCaches(paths: Paths): void {
  const { libDir } = layoutOf(paths);
  for (const name of bestEffort(() => readdirSync(libDir)) ?? [])
    if (/^hook-[\w-]+\.cjs\.cache(?:\.\d+)?$/.test(name)) bestEffort(() => rmSync(join(libDir, name)));
}

export function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) bestEffort(() => rmdirSync(folder));
}
