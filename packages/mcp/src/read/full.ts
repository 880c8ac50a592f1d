import type { Node } from "@vscode/tree-sitter-wasm";
import { type LineRange, licenceOf } from "./licence.ts";
import { childrenOf, oneLine } from "./syntax.ts";
import { numbered, rangeLabel } from "./text-file.ts";

export interface ImportGroup {
  first: number;
  last: number;
  statements: string[];
}

const IMPORT = /^(?:(?:future_)?import(?:_from)?_statement|import_declaration|use_declaration)$/;
const MIN_GROUP_LINES = 3;
const MIN_LICENCE_LENGTH = 150;

/** Runs of import statements with nothing but blank lines between them, and no comment in or beside them. */
export function importGroupsOf(root: Node, lines: readonly string[]): ImportGroup[] {
  const groups: ImportGroup[] = [];
  let open: ImportGroup | undefined;
  for (const node of childrenOf(root)) {
    const [first, last] = [node.startPosition.row, node.endPosition.row];
    const isPlain = IMPORT.test(node.type) && !node.hasError && !/\/[/*]|#/.test(node.text);
    if (
      !isPlain ||
      node.startPosition.column > 0 ||
      !lines[last]?.trimEnd().endsWith(node.text.split("\n").at(-1) as string)
    ) {
      open = undefined;
      continue;
    }
    if (!open) {
      open = { first, last, statements: [] };
      groups.push(open);
    }
    open.last = last;
    open.statements.push(oneLine(node.text).replace(/;$/, ""));
  }
  return groups.filter(({ first, last }) => last - first + 1 >= MIN_GROUP_LINES);
}

/** The licence header, if a marker in its place saves enough. */
export function droppableLicence(path: string, lines: readonly string[]): LineRange | undefined {
  const licence = licenceOf(path, lines);
  return licence && lines.slice(licence.first, licence.end).join("\n").length >= MIN_LICENCE_LENGTH
    ? licence
    : undefined;
}

/** The whole file. The numbers show where blank lines went. */
export function fullLines(
  lines: readonly string[],
  imports: readonly ImportGroup[] = [],
  licence?: LineRange,
): string[] {
  const groups = new Map(imports.map((group) => [group.first, group]));
  const shown: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line, group] = [lines[at] as string, groups.get(at)];
    if (at === licence?.first) {
      shown.push(`[tof: licence header, lines ${rangeLabel(at, licence.end - 1)}]`);
      at = licence.end - 1;
    } else if (group) {
      shown.push(`${rangeLabel(at, group.last)}: ${group.statements.join("; ")}`);
      at = group.last;
    } else if (line.trim() !== "" || lines[at - 1]?.trim() !== "") shown.push(numbered(line, at));
  }
  return shown;
}
