import { isDeepStrictEqual } from "node:util";
import { parseToml, type Table, valueAt } from "@tof/adapter-kit";
import { InvalidFileError } from "@tof/pipeline";
import { stringify } from "smol-toml";

/**
 * Adds and removes one table of a TOML file, and changes no other byte. No TOML library keeps comments and
 * layout, so the text is cut by lines, and every cut is checked against what the parser then reads.
 */

/** The text to append to a file for it to hold the table. */
export function tableText(path: string, text: string, table: readonly string[], values: Table): string {
  const gap = text.trim() === "" ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  const nested = table.reduceRight<Table>((inner, key) => ({ [key]: inner }), values);
  const lines = `${gap}${stringify(nested).trimEnd()}\n`;
  const added = text.includes("\r\n") ? lines.replaceAll("\n", "\r\n") : lines;
  if (!tryParse(text + added))
    throw new InvalidFileError(path, `"${table[0]}" must be written as [${table[0]}.NAME] tables for tof to add one`);
  return added;
}

/** @param added What `tableText` gave. Once the table has been edited, it goes by its headers instead. */
export function withoutTable(path: string, text: string, table: readonly string[], added: string): string {
  const wanted = without(parseToml(path, text), table);
  const isRight = (candidate: string): boolean => {
    const parsed = tryParse(candidate);
    return !!parsed && valueAt(parsed, table) === undefined && isDeepStrictEqual(without(parsed, table), wanted);
  };
  const result = [text.replace(added, ""), withoutSections(text, table)].find(isRight);
  if (result !== undefined) return result;
  throw new InvalidFileError(path, `tof cannot take "${table.join(".")}" out safely; remove it, and try again`);
}

function tryParse(text: string): Table | undefined {
  try {
    return parseToml("", text);
  } catch {
    return undefined;
  }
}

/** A parsed file without the table, and without a parent that holds nothing else. */
function without(root: Table, [key = "", ...rest]: readonly string[]): Table {
  const { [key]: value, ...others } = root;
  const inner = rest.length > 0 && value ? without(value as Table, rest) : {};
  return Object.keys(inner).length > 0 ? { ...others, [key]: inner } : others;
}

/** Drops the headers and keys of the table and its subtables. Comments stay: they may be about what follows. */
function withoutSections(text: string, table: readonly string[]): string {
  const [bom = ""] = /^\ufeff/.exec(text) ?? [];
  let isInside = false;
  const stays = (line: string): boolean => {
    const header = /^\s*\[/.test(line) ? tryParse(line) : undefined;
    if (header) isInside = valueAt(header, table) !== undefined;
    return !isInside || /^\s*#/.test(line);
  };
  const lines = text.slice(bom.length).split(/(?<=\n)/);
  return bom + lines.filter(stays).join("");
}
