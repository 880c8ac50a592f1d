import { isDeepStrictEqual } from "node:util";
import type { JsonPlan, OwnFilePlan, SettingsPlan, TomlPlan } from "@tof/adapter-kit";
import { bearsMarker, readTable, type SettingsEntry } from "@tof/adapter-kit";
import { bestEffort, InvalidFileError, readTextFile } from "@tof/pipeline";
import type { FileChange } from "../changes.ts";
import { type Footprint, nameIsTaken, type TomlFootprint } from "./footprint.ts";
import { isForeign, isOwn, markOf } from "./own-file.ts";
import { isSameEntry, SettingsFile } from "./settings-file.ts";
import { tableText, withoutTable } from "./toml-table.ts";

/** Doing and undoing a plan for one file, whatever its dialect. Nothing is written here. */

export interface Edit {
  change: FileChange;
  footprint: Footprint;
}

export function edit(plan: SettingsPlan, earlier: Footprint | undefined): Edit {
  if (plan.dialect === "own") return editOwn(plan);
  if (plan.dialect === "toml") return editToml(plan, earlier?.dialect === "toml" ? earlier : undefined);
  return editJson(plan, earlier);
}

export function undo(footprint: Footprint): FileChange {
  const { path } = footprint;
  if (footprint.dialect === "own")
    return { path, before: isOwn(path, markOf(footprint)) ? readTextFile(path) : undefined, after: undefined };
  if (footprint.dialect === "toml") return undoToml(footprint);
  const file = new SettingsFile(path, footprint.dialect, footprint);
  file.remove(() => true);
  return file.change;
}

/** Whether all that tof put in a file is still there. */
export function isIntact(footprint: Footprint): boolean {
  const check = (): boolean => {
    if (footprint.dialect === "own") return isOwn(footprint.path, markOf(footprint));
    if (footprint.dialect === "toml") return holdsOwnTable(footprint, readTextFile(footprint.path) ?? "");
    const file = new SettingsFile(footprint.path, footprint.dialect, footprint);
    return footprint.entries.every((entry) => file.holds(entry));
  };
  return bestEffort(check) ?? false;
}

export const purposesOf = (plan: SettingsPlan): string[] =>
  "entries" in plan ? plan.entries.map(({ purpose }) => purpose) : [plan.purpose];

function editJson({ path, dialect, entries }: JsonPlan, earlier: Footprint | undefined): Edit {
  const file = new SettingsFile(path, dialect, earlier && "entries" in earlier ? earlier : undefined);
  const isOutdated = (recorded: SettingsEntry): boolean => !entries.some((entry) => isSameEntry(entry, recorded));
  const accumulates = entries.some((entry) => entry.accumulates);
  file.remove((recorded) => isOutdated(recorded) && !(accumulates && file.holds(recorded)));
  for (const entry of entries) file.add(entry);
  return { change: file.change, footprint: file.footprint };
}

function editOwn(plan: OwnFilePlan): Edit {
  const { path, dialect, text } = plan;
  if (isForeign(path, markOf(plan)))
    throw new InvalidFileError(path, "was not written by tof; move it away, and install again");
  return { change: { path, before: readTextFile(path), after: text }, footprint: { path, dialect } };
}

export function holdsOwnTable({ path, table, marker }: TomlPlan | TomlFootprint, text: string): boolean {
  return Object.values(readTable(path, text, table) ?? {})
    .flat()
    .some((value) => typeof value === "string" && bearsMarker(value, marker));
}

function editToml(plan: TomlPlan, earlier: TomlFootprint | undefined): Edit {
  const { path, dialect, table, values, marker } = plan;
  const before = readTextFile(path);
  const present = readTable(path, before ?? "", table);
  if (present && !holdsOwnTable(plan, before ?? "")) throw nameIsTaken(path, table);
  const isNewFile = before === undefined || !!earlier?.isNewFile;
  const footprint = { path, dialect, table, marker, isNewFile, added: earlier?.added ?? "" };
  if (present && Object.entries(values).every(([key, value]) => isDeepStrictEqual(present[key], value)))
    return { change: { path, before, after: before }, footprint };
  const rest = present ? withoutTable(path, before ?? "", table, footprint.added) : (before ?? "");
  const added = tableText(path, rest, table, { ...present, ...values });
  return { change: { path, before, after: rest + added }, footprint: { ...footprint, added } };
}

function undoToml(footprint: TomlFootprint): FileChange {
  const { path, table, added, isNewFile } = footprint;
  const before = readTextFile(path);
  if (before === undefined || !holdsOwnTable(footprint, before)) return { path, before, after: before };
  const rest = withoutTable(path, before, table, added);
  return { path, before, after: isNewFile && rest === "" ? undefined : rest };
}
