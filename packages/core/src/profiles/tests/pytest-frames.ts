import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import type { LineRange } from "../../model/types.ts";
import { installedProjectTest, PYTHON_LIBRARY } from "../logs/trace-formats.ts";
import { runsOf } from "../shapes.ts";

/** `path:12: in name`, above the statement. */
const SHORT_ENTRY = /^\S{1,400}\.py:\d+: in \S+$/;
/** `path:12: ` and perhaps the exception, below the whole function. */
const LONG_ENTRY = /^\S{1,400}\.py:\d+: ?[\w.]*$/;
const ROOT = /^rootdir: ([^\n,]+)/m;
const SOURCE = /^ {4}/;
/** What stands between the marked statement and its place: its further lines, carets and the message. */
const BELOW_MARK = /^(?: {4}|E(?: |$)|$)/;

/**
 * pytest quotes every function that an exception passed through, docstring and all. Of a library's, the
 * arguments, the statement that raised, the message and the place stay. The project's own stay whole.
 */
export const pytestFrames: Profile = {
  name: "pytest-frames",
  version: 1,
  level: "normal",
  cues: [".py:"],
  hint: /(?:^|[ \t])E {3}/m,
  *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isProject = installedProjectTest(command.text, [`${ROOT.exec(lines.source)?.[1] ?? ""}/`]);
    for (let line = 0; line < lines.count; line++) {
      const text = lines.text(line);
      const isShort = SHORT_ENTRY.test(text);
      if (!(isShort || LONG_ENTRY.test(text)) || !PYTHON_LIBRARY.test(text) || isProject(text)) continue;
      const goes = isShort ? passedThrough(lines, line) : sourceAboveMark(lines, line);
      for (const { from, to } of goes ? runsOf(goes, isUnclaimed) : [])
        yield omit(from, to, "detail", isShort ? "library frames" : "the library's source");
    }
  },
};

/** The entry, unless it is the one that raised. */
function passedThrough(lines: Lines, entry: number): LineRange | undefined {
  let to = entry + 1;
  while (SOURCE.test(lines.text(to))) to++;
  return to < lines.count && !lines.text(to).startsWith("E ") ? { from: entry, to } : undefined;
}

function sourceAboveMark(lines: Lines, entry: number): LineRange | undefined {
  let mark = entry - 1;
  while (mark > 0 && BELOW_MARK.test(lines.text(mark))) mark--;
  if (!lines.text(mark).startsWith(">   ")) return undefined;
  let from = mark;
  while (SOURCE.test(lines.text(from - 1))) from--;
  // The first line names the function.
  return { from: from + 1, to: mark };
}
