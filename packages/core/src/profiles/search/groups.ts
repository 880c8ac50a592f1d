import type { Lines } from "../../lines/lines.ts";
import type { Hoist } from "../../model/edits.ts";
import { estimateTokens } from "../../model/tokens.ts";
import type { LineRange } from "../../model/types.ts";

/** A group must save this many tokens, or its lines are easier to use with their whole path. */
const MIN_GAIN = 8;

export const pays = (prefix: string, count: number): boolean => (count - 1) * estimateTokens(prefix) - 1 >= MIN_GAIN;

/** Groups adjacent lines of one file. `fileOf` gives a line's file, or `undefined` for a bare separator. */
export function* byFile(
  range: LineRange,
  style: Hoist["style"],
  fileOf: (line: number) => string | undefined,
): Iterable<Hoist> {
  for (let from = range.from, to = from + 1; from < range.to; from = to++) {
    const prefix = fileOf(from);
    if (prefix === undefined) continue;
    let count = 1;
    for (let line = to; line < range.to && (fileOf(line) ?? prefix) === prefix; line++) {
      if (fileOf(line) === undefined) continue;
      to = line + 1;
      count++;
    }
    if (pays(prefix, count)) yield { kind: "hoist", from, to, prefix, style };
  }
}

/** How many lines ahead a choice between a folder and its parent looks. */
const LOOKAHEAD = 200;

/** Groups adjacent lines under the folder that saves most. `pathEnd` gives the column at which a line's path ends. */
export function* byFolder(lines: Lines, range: LineRange, pathEnd: (line: number) => number): Iterable<Hoist> {
  const folderOf = (line: number): string => {
    const text = lines.whole(line);
    // Not the last character: a folder's own line would be left empty.
    const head = text.slice(0, Math.max(0, pathEnd(line) - 1));
    return head.slice(0, Math.max(head.lastIndexOf("/"), head.lastIndexOf("\\")) + 1);
  };
  const folders = Array.from({ length: range.to - range.from }, (_, at) => folderOf(range.from + at));
  const reach = (at: number, prefix: string, limit: number): number => {
    let end = at + 1;
    while (end < limit && folders[end]?.startsWith(prefix)) end++;
    return end;
  };
  // From the bottom up: the most that the lines from here on can save, and the group that starts it.
  const best = new Float64Array(folders.length + 1);
  const choices = new Array<{ prefix: string; end: number } | undefined>(folders.length);
  for (let at = folders.length - 1; at >= 0; at--) {
    best[at] = best[at + 1] as number;
    let end = at + 1;
    for (let prefix = folders[at] as string; /\w/.test(prefix); prefix = parentOf(prefix)) {
      const next = choices[end];
      const grown =
        next?.prefix === prefix ? next.end : reach(end - 1, prefix, Math.min(folders.length, at + LOOKAHEAD));
      if (grown === end) continue;
      end = grown;
      const gain = ((end - at - 1) * prefix.length) / 4 - 2 + (best[end] as number);
      if (gain <= (best[at] as number)) continue;
      best[at] = gain;
      choices[at] = { prefix, end };
    }
  }
  for (let at = 0; at < folders.length; at = choices[at]?.end ?? at + 1) {
    const choice = choices[at];
    if (!choice || !pays(choice.prefix, choice.end - at)) continue;
    const to = range.from + choice.end;
    yield { kind: "hoist", from: range.from + at, to, prefix: choice.prefix, style: "indented" };
  }
}

function parentOf(folder: string): string {
  const head = folder.slice(0, -1);
  return head.slice(0, Math.max(head.lastIndexOf("/"), head.lastIndexOf("\\")) + 1);
}
