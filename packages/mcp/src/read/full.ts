import type { Node } from "@vscode/tree-sitter-wasm";
import { childrenOf, oneLine } from "./syntax.ts";
import { numbered, rangeLabel } from "./text-file.ts";

export interface ImportGroup {
  first: number;
  last: number;
  statements: string[];
}

const IMPORT = /^(?:(?:future_)?import(?:_from)?_statement|import_declaration|use_declaration)$/;
const LICENCE =
  /copyright (?:\(c\)|©|\d{4})|SPDX-License-Identifier|licensed (?:under|to)|permission is hereby granted|@license/i;
/** Comments that a compiler or linter reads. */
const DIRECTIVE = /^\/\/go:|^\/\/ ?\+build|^\/\/[/!]|@ts-|@jsx|@flow|eslint|coding[:=]|^#!/;
const PROSE = /\.(?:md|mdx|txt|rst)$/i;
const MIN_GROUP_LINES = 3;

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

/** The first comment, if it is a licence. */
function licenceOf(path: string, lines: readonly string[]): { first: number; end: number } | undefined {
  const first = lines.findIndex((line) => line.trim() !== "" && !DIRECTIVE.test(line));
  const opening = /^(?:\/\*|\/\/|#(?= |$)|--(?= |$))/.exec(lines[first] ?? "")?.[0];
  if (!opening || PROSE.test(path)) return undefined;
  const isPast = (line: string, at: number): boolean =>
    opening === "/*"
      ? !!lines[at - 1]?.includes("*/")
      : !line.startsWith(opening) || DIRECTIVE.test(line) || /^#\w/.test(line);
  const end = lines.findIndex((line, at) => at > first && isPast(line, at));
  const sharesLineWithCode = opening === "/*" && !lines[end - 1]?.trimEnd().endsWith("*/");
  return end > 0 && !sharesLineWithCode && LICENCE.test(lines.slice(first, end).join("\n"))
    ? { first, end }
    : undefined;
}

/** The whole file. The numbers show where blank lines went. */
export function fullLines(
  path: string,
  lines: readonly string[],
  imports: readonly ImportGroup[],
): { shown: string[]; isAbridged: boolean } {
  const licence = licenceOf(path, lines);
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
  return { shown, isAbridged: !!licence || imports.length > 0 };
}
