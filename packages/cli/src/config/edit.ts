import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { ConfigScope, SettingsEntry } from "@tof/adapter-kit";
import { applyChanges, nodeAt, removeMember, SettingsFile } from "@tof/install";
import { findProjectFile, type Paths, parseJsonFile, readTextFile } from "@tof/pipeline";
import type { Value } from "./keys.ts";

export interface Assignment {
  path: string[];
  set: Value;
}

export const configFileOf = (scope: ConfigScope, paths: Paths): string =>
  scope === "user" ? paths.configFile : (findProjectFile(process.cwd()) ?? resolve(".tof.json"));

/** Changes no byte but the values' own. The rest of the file may be invalid: this is how it gets mended. */
export function setValues(path: string, assignments: readonly SettingsEntry[]): void {
  const file = new SettingsFile(path, "jsonc");
  if (!existsSync(path)) file.add({ path: ["version"], set: 1 });
  for (const assignment of assignments) file.add(assignment);
  applyChanges([{ path, before: file.original, after: file.result }]);
}

/** Whether the file had the key. A repeated key goes every time, or the earlier value would come into force. */
export function removeValue(path: string, keyPath: readonly string[]): boolean {
  const without = (text: string): string => {
    const node = nodeAt(parseJsonFile(path, text, "jsonc"), keyPath);
    return node ? without(removeMember(text, node)) : text;
  };
  const before = readTextFile(path);
  const after = before && without(before);
  applyChanges([{ path, before, after }]);
  return after !== before;
}
