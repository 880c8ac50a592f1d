import { statSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod/mini";
import { count } from "../answer/count.ts";
import { joinLines, partialView, wholeView } from "../answer/view.ts";
import { splitGlobs } from "../grep/globs.ts";
import { flat, GROUPINGS, isLong, layOut } from "../grep/layouts.ts";
import { searchFiles } from "../grep/ripgrep.ts";
import type { FoundLine } from "../grep/search.ts";
import { defineTool, optionalCount, optionalText, READS } from "../tool.ts";

const DEFAULT_RESULTS = 30;
const MAX_CONTEXT_LINES = 100;

const describe = (hits: readonly FoundLine[]): string =>
  `${count(hits.length, "match", "matches")} in ${count(new Set(hits.map(({ file }) => file)).size, "file")}`;

export const filteredGrep = defineTool({
  name: "filtered_grep",
  description:
    "Search files for a regular expression. Hits are grouped and de-duplicated. include, exclude: globs, with commas. Defaults: 30 results, 2 context lines.",
  input: {
    pattern: z.string().check(z.minLength(1)),
    path: optionalText,
    group_by: z.optional(z.enum(GROUPINGS)),
    max_results: z.optional(z.number()),
    glob: optionalText,
    include: optionalText,
    exclude: optionalText,
    context_lines: optionalCount(0),
  },
  annotations: READS,
  async run({ pattern, group_by = "file", max_results = 0, context_lines = 2, ...input }, call) {
    const path = input.path || ".";
    const stats = statSync(resolve(call.cwd, path), { throwIfNoEntry: false });
    if (!stats?.isFile() && !stats?.isDirectory()) throw new Error(`There is no file or folder ${path}.`);
    const contextLines = Math.min(context_lines, MAX_CONTEXT_LINES);
    const include = [...(input.glob ? [input.glob] : []), ...splitGlobs(input.include ?? "")];
    const exclude = input.exclude === undefined ? undefined : splitGlobs(input.exclude);
    const found = await searchFiles(call, { pattern, path, include, exclude, contextLines });
    const lines = found.lines.sort((a, b) => (a.file === b.file ? a.number - b.number : a.file < b.file ? -1 : 1));
    const hits = lines.filter(({ isHit }) => isHit);
    if (hits.length === 0) return { text: joinLines("No matches.", found.caveat, found.skipped) };

    const maxHits =
      max_results >= 1 ? Math.floor(max_results) : (call.config(call.cwd).grepMaxResults ?? DEFAULT_RESULTS);
    const hidden = hits.slice(maxHits);
    const shown = hidden[0] ? upTo(lines, hits[maxHits - 1] as FoundLine, contextLines) : lines;
    const text = joinLines(
      `${describe(hits)}${found.caveat ? ", at least" : ""}`,
      layOut(shown, group_by, contextLines).join("\n"),
      hidden.length > 0 && `[tof: ${hidden.length} more not shown]`,
      found.caveat,
      found.skipped,
    );
    const source = { raw: `${lines.map((line) => flat(line)).join("\n")}\n`, cwd: call.cwd };
    if (hidden.length === 0 && !shown.some(isLong)) return wholeView(call, source, text);
    return partialView(call, source, text, () => joinLines(source.raw, found.caveat, found.skipped));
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
