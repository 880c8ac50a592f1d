import { bestEffort, InvalidFileError, type JsonDialect, parseJsonFile, readTextFile } from "@tof/pipeline";
import { getNodeValue } from "jsonc-parser";
import { parse, TomlError } from "smol-toml";

/** The object in a settings file; empty if there is none. Throws `InvalidFileError`. */
export function readSettings(path: string, dialect: JsonDialect): unknown {
  const root = parseJsonFile(path, readTextFile(path) ?? "", dialect);
  return root ? getNodeValue(root) : {};
}

/** For looking around in files that tof does not edit. A runtime takes nothing from one that it cannot parse. */
export const readIfValid = (path: string): unknown => bestEffort(() => readSettings(path, "jsonc")) ?? {};

export const isSetIn = (path: string, keys: readonly string[], value: unknown): boolean =>
  valueAt(readIfValid(path), keys) === value;

export type Table = Record<string, unknown>;

/** Throws `InvalidFileError`. */
export function parseToml(path: string, text: string): Table {
  try {
    return parse(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "");
    throw new InvalidFileError(`${path}:${error.line}:${error.column}`, `invalid TOML: ${cause}`);
  }
}

export const valueAt = (root: unknown, keys: readonly string[]): unknown =>
  keys.reduce((value, key) => (value as Table | undefined)?.[key], root);

/** The elements of the array there; none if it is something else. */
export function listAt(root: unknown, keys: readonly string[]): unknown[] {
  const value = valueAt(root, keys);
  return Array.isArray(value) ? value : [];
}

export const stringsAt = (root: unknown, keys: readonly string[]): string[] =>
  listAt(root, keys).filter((element) => typeof element === "string");

/** Throws `InvalidFileError`. */
export const readTable = (path: string, text: string, table: readonly string[]): Table | undefined =>
  valueAt(parseToml(path, text), table) as Table | undefined;

/** A table of a TOML file; empty if there is none, or the file is invalid. */
export const tableIn = (path: string, table: readonly string[]): Table =>
  bestEffort(() => readTable(path, readTextFile(path) ?? "", table)) ?? {};
