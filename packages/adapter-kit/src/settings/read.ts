import { bestEffort, type JsonDialect, parseJsonFile, readTextFile } from "@tof/pipeline";
import { getNodeValue } from "jsonc-parser";
import { readTable } from "./toml-table.ts";

/** The object in a settings file; empty if there is none. Throws `InvalidFileError`. */
export function readSettings(path: string, dialect: JsonDialect): unknown {
  const root = parseJsonFile(path, readTextFile(path) ?? "", dialect);
  return root ? getNodeValue(root) : {};
}

/** For looking around in files that tof does not edit. A runtime takes nothing from one that it cannot parse. */
export const readIfValid = (path: string): unknown => bestEffort(() => readSettings(path, "jsonc")) ?? {};

export const isSetIn = (path: string, keys: readonly string[], value: unknown): boolean =>
  keys.reduce((node, key) => (node as Record<string, unknown> | undefined)?.[key], readIfValid(path)) === value;

/** A table of a TOML file; empty if there is none, or the file is invalid. */
export const tableIn = (path: string, table: readonly string[]): Record<string, unknown> =>
  bestEffort(() => readTable(path, readTextFile(path) ?? "", table)) ?? {};
