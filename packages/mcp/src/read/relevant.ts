import { bestEffort, withDeadline } from "@tof/pipeline";
import { numbered } from "./text-file.ts";

const CONTEXT_LINES = 10;
const PATTERN_DEADLINE_MS = 2000;

/** As text, in any case; failing that, as a regular expression. */
function matchesOf(lines: readonly string[], focus: string): number[] {
  const where = (holds: (line: string) => boolean): number[] => lines.flatMap((line, at) => (holds(line) ? at : []));
  const wanted = focus.toLowerCase();
  const literal = where((line) => line.toLowerCase().includes(wanted));
  const pattern = literal.length === 0 && bestEffort(() => new RegExp(focus, "i"));
  return pattern ? (withDeadline(PATTERN_DEADLINE_MS, () => where((line) => pattern.test(line))) ?? []) : literal;
}

/** The lines around each match, with `--` where some are left out. */
export function relevantLines(lines: readonly string[], focus: string): string[] {
  const isShown = new Uint8Array(lines.length);
  for (const at of matchesOf(lines, focus)) isShown.fill(1, Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1);
  const first = isShown.indexOf(1);
  return lines.flatMap((line, at) =>
    isShown[at] ? [...(at > first && !isShown[at - 1] ? ["--"] : []), numbered(line, at)] : [],
  );
}
