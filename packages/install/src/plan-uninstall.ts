import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { SettingsEntry } from "@tof/adapter-kit";
import { layoutOf } from "@tof/adapter-kit";
import { bestEffort, offFlagPath, type Paths, readTextFile } from "@tof/pipeline";
import { type FileChange, isChange } from "./changes.ts";
import { type InstallRecord, recordChange } from "./record.ts";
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

/** @param goes Picks the settings files to leave; a runtime is uninstalled once it has none. */
export function planUninstall(
  paths: Paths,
  record: InstallRecord,
  goes: (runtime: string, settings: Footprint) => boolean,
): UninstallPlan {
  const layout = layoutOf(paths);
  const settings: FileChange[] = [];
  const runtimes: InstallRecord["runtimes"] = {};
  for (const [name, runtime] of Object.entries(record.runtimes)) {
    const staying = runtime.settings.filter((footprint) => !goes(name, footprint));
    for (const footprint of runtime.settings) if (!staying.includes(footprint)) settings.push(undo(footprint));
    if (staying.length > 0) runtimes[name] = { settings: staying };
  }
  const gone = Object.keys(record.runtimes).filter((name) => !runtimes[name]);
  const isLast = Object.keys(runtimes).length === 0;

  const isOfGone = ({ path: [group, name = ""] }: SettingsEntry): boolean =>
    isLast || (group === "runtimes" && gone.includes(name));
  // A broken configuration must not stand in the way of leaving.
  const config = bestEffort(() => record.config && undoConfig(record.config, isOfGone));
  const launchers = gone.map(layout.launcher);
  const files = record.files.filter((path) => isLast || launchers.includes(path));
  const flags = [...gone, ...(isLast ? [undefined] : [])].map((name) => offFlagPath(paths, name));
  const removals = [...files.filter((path) => dirname(path) === layout.libDir || !isForeign(path)), ...flags].map(
    (path): FileChange => ({ path, before: readTextFile(path), after: undefined }),
  );
  const rest = {
    ...record,
    runtimes,
    config: config?.footprint ?? record.config,
    files: record.files.filter((path) => !files.includes(path)),
  };
  const changes = [
    ...settings,
    ...(config ? [config.change] : []),
    ...removals,
    recordChange(paths, isLast ? undefined : rest),
  ];
  return { changes: changes.filter(isChange), isLast, folders: record.folders };
}

function undoConfig(footprint: JsonFootprint, goes: (entry: SettingsEntry) => boolean): SettingsFile {
  const file = new SettingsFile(footprint.path, footprint.dialect, footprint);
  file.remove(goes);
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
