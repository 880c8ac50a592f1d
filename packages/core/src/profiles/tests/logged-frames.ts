import type { Lines } from "../../lines/lines.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { cutLine, linesWhere } from "../shapes.ts";

/**
 * Jest quotes the code around every `console.warn` and `console.error`, and Bun the code above every error that is
 * logged, even one that a test threw on purpose. The line itself stays. A failed test's frame stays whole.
 */
export const loggedFrames: Profile = {
  name: "logged-frames",
  version: 1,
  level: "normal",
  cues: [" 0 fail", "  console.error", "  console.warn"],
  *claim({ lines, isUnedited }: ProfileInput): Iterable<Claim> {
    for (const line of [...jestContext(lines), ...bunContext(lines)].filter(isUnedited))
      yield cutLine(lines, line, "detail", "the code around the lines that logged");
  },
};

const JEST_LOG = /^(?: {2}| {4})console\.(?:error|warn)$/;
const JEST_CONTEXT = /^ {6,12}\d+ \|/;

function* jestContext(lines: Lines): Iterable<number> {
  for (const stream of lines.streams) {
    let logIndent: number | undefined;
    for (const line of stream) {
      const indent = lines.indent(line);
      // The marked line's `>` is indented no deeper than the heading.
      const isMarked = lines.text(line).startsWith("    > ");
      if (logIndent !== undefined && indent >= 0 && indent <= logIndent && !isMarked) logIndent = undefined;
      if (JEST_LOG.test(lines.text(line))) logIndent = indent;
      else if (logIndent !== undefined && JEST_CONTEXT.test(lines.text(line)) && isNearMark(lines, line)) yield line;
    }
  }
}

/** Numbered lines without a mark are what the test logged. */
const isNearMark = (lines: Lines, line: number): boolean =>
  [-4, -3, -2, 1, 2].some((step) => /^ {4}> +\d+ \|/.test(lines.text(line + step)));

const BUN_CARET = /^ +\^$/;
const BUN_CODE = /^ {0,4}\d+ \|(?: |$)/;
const BUN_FAILURES = /^ *[1-9]\d* (?:fail|errors?)$/;

/** Bun prints a failure and a logged error alike, so only a run without failures tells which this is. */
function* bunContext(lines: Lines): Iterable<number> {
  const summary = linesWhere(lines, (line) => lines.text(line) === " 0 fail").at(-1);
  if (summary === undefined || linesWhere(lines, (line) => BUN_FAILURES.test(lines.text(line))).length > 0) return;
  for (const caret of linesWhere(lines, (line) => line < summary && BUN_CARET.test(lines.text(line)))) {
    let first = caret;
    while (BUN_CODE.test(lines.text(first - 1))) first--;
    for (let line = first; line < caret - 1; line++) yield line;
  }
}
