import { statSync } from "node:fs";
import * as z from "zod/mini";
import { count } from "../answer/count.ts";
import { joinLines, partialView, wholeView } from "../answer/view.ts";
import { searchBuiltIn } from "../grep/built-in.ts";
import { flat, GROUPINGS, isLong, layOut } from "../grep/layouts.ts";
import { searchWithRipgrep } from "../grep/ripgrep.ts";
import type { FoundLine } from "../grep/search.ts";
import { defineTool, optionalCount, optionalText, READS } from "../tool.ts";

const MAX_CONTEXT_LINES = 100;

const describe = (hits: readonly FoundLine[]): string =>
  `${count(hits.length, "match", "matches")} in ${count(new Set(hits.map(({ file }) => file)).size, "file")}`;

export const filteredGrep = defineTool({
  name: "filtered_grep",
  description:
    "Search files for a regular expression. Hits are grouped and de-duplicated. Defaults: 30 results, 2 context lines.",
  input: {
    pattern: z.string().check(z.minLength(1)),
    path: optionalText,
    group_by: z.optional(z.enum(GROUPINGS)),
    max_results: optionalCount(1),
    glob: optionalText,
    context_lines: optionalCount(0),
  },
  annotations: READS,
  async run({ pattern, path: given, group_by = "file", max_results = 30, glob, context_lines = 2 }, call) {
    const path = given || ".";
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() && !stats?.isDirectory()) throw new Error(`There is no file or folder ${path}.`);
    const search = { pattern, path, glob, contextLines: Math.min(context_lines, MAX_CONTEXT_LINES) };
    const found = (await searchWithRipgrep(call, search)) ?? (await searchBuiltIn(call, search));
    const lines = found.lines
      .map((line) => ({ ...line, file: line.file.replace(/^\.\//, "") }))
      .sort((a, b) => (a.file === b.file ? a.number - b.number : a.file < b.file ? -1 : 1));
    const hits = lines.filter(({ isHit }) => isHit);
    if (hits.length === 0) return { text: joinLines("No matches.", found.caveat) };

    const hidden = hits.slice(max_results);
    const shown = hidden[0] ? upTo(lines, hits[max_results - 1] as FoundLine, search.contextLines) : lines;
    const text = joinLines(
      `${describe(hits)}${found.caveat ? ", at least" : ""}`,
      layOut(shown, group_by, search.contextLines).join("\n"),
      hidden.length > 0 && `[tof: ${hidden.length} more not shown]`,
      found.caveat,
    );
    const source = { raw: `${lines.map((line) => flat(line)).join("\n")}\n`, cwd: process.cwd() };
    return (hidden.length > 0 || shown.some(isLong) ? partialView : wholeView)(call, source, text);
  },
});

/** The lines up to one hit, and its context as far as the next. */
function upTo(lines: readonly FoundLine[], last: FoundLine, contextLines: number): FoundLine[] {
  const from = lines.indexOf(last);
  const isBeyond = ({ isHit, file, number }: FoundLine): boolean =>
    isHit || file !== last.file || number > last.number + contextLines;
  return lines.slice(
    0,
    lines.findIndex((line, at) => at > from && isBeyond(line)),
  );
}
