import type { Lines } from "../lines/lines.ts";
import type { Edit, Fold, Hoist, Noise, Omit, PrefixHoist, Trim } from "../model/edits.ts";
import {
  isHarmless,
  isRuling,
  MUST_STAY,
  opensWithMark,
  withoutEscapes,
  withoutTimestamp,
} from "../model/recognisers.ts";
import type { Level } from "../model/types.ts";
import type { Plan } from "../plan/plan.ts";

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
  const wrong = plan.prefixes.find((prefix) => !isOnlyPrefix(lines, prefix));
  return wrong && `${wrong.profile.name}: lines ${wrong.from + 1}-${wrong.to} would lose more than their prefix`;
}

function checkEdit(lines: Lines, edit: Edit, circumstances: Circumstances): string | undefined {
  switch (edit.kind) {
    case "omit":
      return checkNoise(edit.noise, circumstances) ?? checkOmit(lines, edit);
    case "fold":
      return checkFold(lines, edit, circumstances);
    case "hoist":
      return checkHoist(lines, edit);
    case "trim":
      return checkNoise(edit.noise, circumstances) ?? checkTrim(lines, edit);
  }
}

function checkNoise(noise: Noise, { level, mayHaveFailed }: Circumstances): string | undefined {
  if (noise === "budget" && level !== "aggressive") return `is a budget, which ${level} does not allow`;
  return noise === "boilerplate" && mayHaveFailed ? "drops more than noise from a failed command" : undefined;
}

function checkOmit(lines: Lines, { from, to, noise }: Omit): string | undefined {
  const dropsSignal = (first: number, end: number): boolean =>
    first < end && holdsSignal(lines.source.slice(lines.start(first), lines.start(end)));
  let unread = from;
  // A line that opens with the mark of a pass is harmless whatever follows, and need not be searched.
  for (let line = from; noise === "passing" && line < to; line++) {
    if (!opensWithMark(lines.whole(line))) continue;
    if (dropsSignal(unread, line)) return "drops an error or a total";
    unread = line + 1;
  }
  return dropsSignal(unread, to) ? "drops an error or a total" : undefined;
}

function checkFold(lines: Lines, { from, to, source }: Fold, { level }: Circumstances): string | undefined {
  if (!(source >= 0 && source < from)) return "repeats nothing above it";
  for (let line = from; line < to; line++) {
    const [copy, original] = [lines.whole(line), lines.whole(source + line - from)];
    if (copy !== original && withoutTimestamp(copy) !== withoutTimestamp(original)) return "is no exact repeat";
  }
  return level === "strict" && holdsSignal(lines.whole(from)) ? "folds a diagnostic at strict" : undefined;
}

const NUMBER = /[:-]\d/y;

function checkHoist(lines: Lines, { from, to, prefix, style }: Hoist): string | undefined {
  for (let line = from; line < to; line++) {
    const after = lines.start(line) + prefix.length;
    NUMBER.lastIndex = after;
    const hasIt = lines.startsWith(line, prefix) && (style !== "numbered" || NUMBER.test(lines.source));
    if (!hasIt && (lines.whole(line) !== "--" || line === from)) return "names a prefix that a line does not have";
  }
  return undefined;
}

function isOnlyPrefix(lines: Lines, { from, to, label, hasTimestamps, spans }: PrefixHoist): boolean {
  for (let line = from; line < to; line++) {
    const [start = -1, end = -1] = [spans[2 * (line - from)], spans[2 * (line - from) + 1]];
    if (start < lines.start(line) || end > lines.textStart(line)) return false;
    const removed = lines.source.slice(start, end);
    if ((hasTimestamps ? withoutTimestamp(removed) : removed).trim() !== label.trim()) return false;
  }
  return true;
}

/** How far a message reaches beyond the word that makes it signal. */
const MESSAGE_LENGTH = 120;

function checkTrim(lines: Lines, { from, to, spans, reason, source }: Trim): string | undefined {
  const bounds = [lines.start(from), ...spans, lines.start(to)];
  if (spans.length % 2 !== 0 || bounds.some((offset, at) => !(offset >= (bounds[at - 1] ?? 0)))) {
    return "has spans out of order";
  }
  for (let at = 0; at < spans.length; at += 2) {
    const [start, end] = [spans[at] as number, spans[at + 1] as number];
    const removed = lines.source.slice(start, end);
    const isWholeLine = start === lines.start(from) && end === lines.start(from + 1);
    if (isRuling(isWholeLine ? lines.text(from) : removed)) continue;
    if (!reason) return "drops text without a marker";
    if (source !== undefined) {
      if (source >= from || !lines.whole(source).includes(isWholeLine ? lines.text(from) : removed))
        return "is no exact repeat";
      continue;
    }
    const reach = Math.max(lines.start(lines.lineAt(start)), start - MESSAGE_LENGTH);
    // Widened to whole words, so that half of one is not misread, and one that is cut in half is still seen.
    const before =
      lines.source
        .slice(Math.max(0, reach - 20), reach)
        .split(/\s/)
        .at(-1) ?? "";
    const after = removed.endsWith("\n") ? "" : (/^\S*/.exec(lines.source.slice(end, end + 20))?.[0] ?? "");
    if (holdsSignal(before + lines.source.slice(reach, end) + after)) return "cuts into an error or a total";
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
