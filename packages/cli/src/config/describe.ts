import { basename } from "node:path";
import type { Rule } from "@tof/core";
import { RULE_PREFIX } from "@tof/core/internal";
import type { Paths } from "@tof/pipeline";
import { workingFolder } from "../input/working-folder.ts";
import { shortPath } from "../terminal/format.ts";
import { alignLeft, widestOf, wrap } from "../terminal/layout.ts";
import { colours, plainLine } from "../terminal/print.ts";
import { allowedValues } from "./keys.ts";
import type { Setting } from "./settings.ts";

export const shownValue = ({ value }: Setting): string => String(value ?? "(not set)");

export function sourceOf({ file, isSwitchedOff }: Setting, paths: Paths): string {
  if (isSwitchedOff) return "tof off";
  return file ? nearPath(file, paths) : "default";
}

/** A project's file is named from the folder that the user is in. */
export const nearPath = (path: string, paths: Paths): string =>
  shortPath(path.startsWith(`${workingFolder()}/.t`) ? basename(path) : path, paths);

export const settingJson = ({ key, value, file, ignored }: Setting): object => ({
  key: key.name,
  value: value ?? null,
  file: file ?? null,
  ignored,
  description: key.description,
});

/** @param foldsProfiles There are dozens, so those at their default share a row. */
export function listLines(settings: readonly Setting[], paths: Paths, foldsProfiles: boolean): string[] {
  const isFolded = ({ key, file }: Setting): boolean =>
    foldsProfiles && key.path[0] === "profiles" && !file && !key.path[1]?.startsWith(RULE_PREFIX);
  const lastProfile = settings.findLast(({ key }) => key.path[0] === "profiles");
  const rows = settings.flatMap((setting) => [
    ...(isFolded(setting) ? [] : [[plainLine(setting.key.name), shownValue(setting), sourceOf(setting, paths)]]),
    ...(foldsProfiles && setting === lastProfile ? [["profiles.*", "true", "default"]] : []),
  ]);
  const widthOf = (column: number): number => widestOf(["value", ...rows.map((row) => row[column] ?? "")]) + 2;
  const line = ([key = "", value = "", source = ""]: string[], stress = (text: string): string => text): string =>
    alignLeft(key, widthOf(0)) + stress(alignLeft(value, widthOf(1))) + source;
  return [
    colours.dim(line(["key", "value", "from"])),
    ...rows.map((row) => (row[2] === "default" ? line(row.with(2, colours.dim("default"))) : line(row, colours.bold))),
    ...settings.flatMap((setting) => (setting.ignored ? ["", ...ignoredLines(setting, paths)] : [])),
  ];
}

export function ignoredLines({ key, ignored }: Setting, paths: Paths): string[] {
  if (!ignored) return [];
  const text = `${nearPath(ignored.file, paths)} asks for ${key.name} = ${ignored.value}, which is ignored: a project may not go beyond your own setting.`;
  return wrap(plainLine(text)).map((line) => colours.yellow(line));
}

export function ruleLines({ name, command, omit = [], keep = [] }: Rule, file: string): string[] {
  return [
    `${colours.bold(name)}, ${plainLine(`for ${command ?? "every command"}, from ${file}`)}`,
    ...omit.map((pattern) => `  omit  ${plainLine(pattern)}`),
    ...keep.map((pattern) => `  keep  ${plainLine(pattern)}`),
  ];
}

export function aboutLines(setting: Setting, paths: Paths): string[] {
  const source = setting.file ? `From ${sourceOf(setting, paths)}.` : "The default.";
  const about = `${source} ${setting.key.description} It takes ${allowedValues(setting.key)}.`;
  return [...wrap(about).map((line) => colours.dim(line)), ...ignoredLines(setting, paths)];
}
