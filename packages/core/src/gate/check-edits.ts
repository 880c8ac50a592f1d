import type { Edit, Fold, Hoist, Omit, Trim } from "../plan/edits.ts";
import type { Plan } from "../plan/plan.ts";
import type { Lines } from "../scan/lines.ts";
import type { Level } from "../types.ts";
import { isHarmless, MUST_STAY, withoutEscapes } from "./recognisers.ts";

export interface Circumstances {
  level: Level;
  mayHaveFailed: boolean;
}

/** Checks each edit against what its kind allows, and returns the first violation. */
export function checkEdits(lines: Lines, plan: Plan, circumstances: Circumstances): string | undefined {
  const mandatory = new Uint8Array(lines.count);
  for (const { kind, from, to } of plan.protections) if (kind === "keep") mandatory.fill(1, from, to);
  let next = 0;
  for (const edit of plan.edits) {
    const problem =
      (edit.from < next ? "overlaps another edit" : undefined) ??
      (mandatory.subarray(edit.from, edit.to).includes(1) ? "touches a mandatory fact" : undefined) ??
      checkEdit(lines, edit, circumstances);
    if (problem) return `${edit.profile.name}: the ${edit.kind} of lines ${edit.from + 1}-${edit.to} ${problem}`;
    next = edit.to;
  }
  return undefined;
}

function checkEdit(lines: Lines, edit: Edit, circumstances: Circumstances): string | undefined {
  switch (edit.kind) {
    case "omit":
      return checkOmit(lines, edit, circumstances);
    case "fold":
      return checkFold(lines, edit, circumstances);
    case "hoist":
      return checkHoist(lines, edit);
    case "trim":
      return checkTrim(lines, edit);
  }
}

function checkOmit(
  lines: Lines,
  { from, to, noise }: Omit,
  { level, mayHaveFailed }: Circumstances,
): string | undefined {
  if (noise === "budget" && level !== "aggressive") return `is a budget, which ${level} does not allow`;
  if (noise === "boilerplate" && mayHaveFailed) return "drops more than noise from a failed command";
  return holdsSignal(lines.source.slice(lines.start(from), lines.start(to))) ? "drops an error or a total" : undefined;
}

function checkFold(lines: Lines, { from, to, source }: Fold, { level }: Circumstances): string | undefined {
  if (!(source >= 0 && source < from)) return "repeats nothing above it";
  for (let line = from; line < to; line++) {
    if (lines.whole(line) !== lines.whole(source + line - from)) return "is no exact repeat";
  }
  return level === "strict" && holdsSignal(lines.whole(from)) ? "folds a diagnostic at strict" : undefined;
}

function checkHoist(lines: Lines, { from, to, prefix }: Hoist): string | undefined {
  for (let line = from; line < to; line++) {
    if (!lines.whole(line).startsWith(prefix)) return "names a prefix that a line does not have";
  }
  return undefined;
}

function checkTrim(lines: Lines, { from, to, spans, reason }: Trim): string | undefined {
  const bounds = [lines.start(from), ...spans, lines.start(to)];
  if (spans.length % 2 !== 0 || bounds.some((offset, at) => !(offset >= (bounds[at - 1] ?? 0)))) {
    return "has spans out of order";
  }
  for (let at = 0; at < spans.length; at += 2) {
    const [start, end] = [spans[at] as number, spans[at + 1] as number];
    const removed = lines.source.slice(start, end);
    if (removed.trim() === "") continue;
    if (!reason) return "drops text without a marker";
    if (holdsSignal(removed) || holdsSignal(lines.whole(lines.lineAt(start)))) return "cuts into an error or a total";
  }
  return undefined;
}

function holdsSignal(lines: string): boolean {
  const text = withoutEscapes(lines);
  return MUST_STAY.some((pattern) => {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const last = pattern.lastIndex - 1;
      const start = text.lastIndexOf("\n", last) + 1;
      const lineEnd = text.indexOf("\n", last);
      const end = lineEnd < 0 ? text.length : lineEnd;
      if (!isHarmless(text.slice(start, end), match.index - start)) return true;
      pattern.lastIndex = end + 1;
    }
    return false;
  });
}
