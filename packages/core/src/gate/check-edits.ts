/** Whether each edit is what it says it is: padding is padding, a prefix a prefix, and a reason a plain phrase. */
import type { Lines } from "../lines/lines.ts";
import { type Cut, type Edit, type Fold, hasSpans, type Pad, type PrefixHoist } from "../model/edits.ts";
import { isLoop } from "../model/markers.ts";
import { isTotal } from "../model/recognisers/signal.ts";
import { everyLine } from "../model/runs.ts";
import { pairsOf } from "../model/spans.ts";
import { isHeading } from "../model/splits.ts";
import { indentOf } from "../model/text.ts";
import type { Candidate } from "./candidate.ts";

/** Without line breaks or brackets, with which it could write a line or a marker of its own. */
const PLAIN_PHRASE = /^[\p{L}\p{N} _,.'’()/@:+#=-]{1,100}$/u;
const PADDING = /^\s*$/;
/** A line that only rules. A short one may be a value, or a diff's empty line. */
const RULED_LINE = /^(?:[\s|│]*|[\s|+=\u2500-\u257f-]{8,})$/;
/** A heading's rule, to the end of its line. */
const TRAILING_RULE = /^[ \u2500-\u257f]+$/;
/** What goes, with the two characters before it, which stay. */
const SHORTENED_RULER = /^(?:⎯{3,}|(?: _){2,})$/;
const TIMESTAMP = /\ufeff?\d{4}-[\d-]{5}T[\d:]{8}\.\d{7}Z ?/;

export function checkEdits(candidate: Candidate): string | undefined {
  const { lines, plan } = candidate;
  const mandatory = new Uint8Array(lines.count);
  for (const { kind, from, to } of plan.protections) if (kind === "keep") mandatory.fill(1, from, to);
  let next = 0;
  for (const edit of plan.edits) {
    const problem =
      (edit.from < next ? "overlaps another edit" : undefined) ??
      (mandatory.subarray(edit.from, edit.to).includes(1) ? "touches a mandatory fact" : undefined) ??
      checkWords(edit, edit.profile.name) ??
      (edit.kind === "fold" ? checkFold(edit, candidate) : undefined) ??
      (edit.kind === "hoist" && !isHeading(edit.prefix) ? "splits a line after no path or time" : undefined) ??
      (hasSpans(edit) ? checkSpans(edit, candidate) : undefined);
    if (problem) return `${edit.profile.name}: the ${edit.kind} of lines ${edit.from + 1}-${edit.to} ${problem}`;
    next = edit.to;
  }
  const wrong = plan.prefixes.find((prefix) => !isOnlyPrefix(lines, prefix));
  return wrong && `${wrong.profile.name}: lines ${wrong.from + 1}-${wrong.to} would lose more than their prefix`;
}

function checkWords(edit: Edit, profileName: string): string | undefined {
  if (!PLAIN_PHRASE.test(profileName)) return "comes from a profile whose name is no plain phrase";
  const reason = edit.kind === "omit" || edit.kind === "cut" ? edit.reason : undefined;
  if (reason === undefined) return undefined;
  return PLAIN_PHRASE.test(reason) && !isTotal(reason) ? undefined : "has a reason that is no plain phrase";
}

function checkFold(fold: Fold, { lines }: Candidate): string | undefined {
  const { from, to, source } = fold;
  if (isLoop(fold)) return undefined;
  const headIndent = indentOf(lines.text(from - 1));
  // A code frame's numbers and its `...` stand at the margin, whatever they belong to.
  const isInFrame = (line: number): boolean => /^ *(?:\d+ +[|│+~-]|\.\.\.)/.test(lines.text(line));
  const isBesideHead = (line: number): boolean => lines.indent(line) <= headIndent && !isInFrame(line);
  const endsRecord = (end: number): boolean =>
    indentOf(lines.text(end)) < 0 || (indentOf(lines.text(end)) <= headIndent && !isBesideHead(end - 1));
  const isWithin = (line: number): boolean =>
    lines.indent(line) < 0 || lines.indent(line) >= headIndent || isInFrame(line);
  return everyLine(fold, isWithin) && endsRecord(to) && endsRecord(source + to - from)
    ? undefined
    : "is not a whole record";
}

function checkSpans(edit: Pad | Cut, candidate: Candidate): string | undefined {
  const { lines } = candidate;
  const bounds = [lines.start(edit.from), ...edit.spans, lines.start(edit.to)];
  if (bounds.some((offset, at) => !(Number.isInteger(offset) && offset >= (bounds[at - 1] ?? 0)))) {
    return "has spans out of order";
  }
  if (edit.kind === "cut" && edit.isMarkedInPlace) return undefined;
  for (const [start, end] of pairsOf(edit.spans)) {
    const problem = edit.kind === "pad" ? checkPad(start, end, candidate) : checkCut(start, end, edit.source, lines);
    if (problem) return problem;
  }
  return undefined;
}

const isWholeLines = (lines: Lines, start: number, end: number): boolean =>
  start === lines.start(lines.lineAt(start)) && end === lines.start(lines.lineAt(end - 1) + 1);

function checkPad(start: number, end: number, { lines, protection }: Candidate): string | undefined {
  const removed = lines.source.slice(start, end);
  const line = lines.lineAt(start);
  if (isWholeLines(lines, start, end)) {
    const isRuled = everyLine({ from: line, to: lines.lineAt(end - 1) + 1 }, (at) => RULED_LINE.test(lines.text(at)));
    return isRuled ? undefined : "drops text without a marker";
  }
  if (SHORTENED_RULER.test(lines.source.slice(Math.max(0, start - 2), end))) return undefined;
  if (!PADDING.test(removed) && !(end === lines.end(line) && TRAILING_RULE.test(removed))) {
    return "drops text without a marker";
  }
  // In JSON, the values are compared instead.
  if (protection.placeOf(line) === "json" || protection.placeOf(line) === "record") return undefined;
  const joinsWords = /^\S\S$/.test(lines.source.charAt(start - 1) + lines.source.charAt(end));
  return joinsWords || removed.includes("\n") ? "joins what stood apart" : undefined;
}

const WITHIN_VALUE = /^(?:[\p{L}\p{N}]{2}|[-.]\d|\d\.)$/u;

function checkCut(start: number, end: number, source: number | undefined, lines: Lines): string | undefined {
  const isWhole = isWholeLines(lines, start, end);
  const removed = isWhole ? lines.text(lines.lineAt(start)) : lines.source.slice(start, end);
  if (removed.includes("\n")) return "joins what stood apart";
  const splitsValue = (offset: number): boolean =>
    WITHIN_VALUE.test(lines.source.slice(Math.max(0, offset - 1), offset + 1));
  if (splitsValue(start) || splitsValue(end)) return "splits a word or a number";
  const isRepeat = source === undefined || (source < lines.lineAt(start) && lines.whole(source).includes(removed));
  return isRepeat ? undefined : "is no exact repeat";
}

function isOnlyPrefix(lines: Lines, { from, to, label, hasTimestamps, spans }: PrefixHoist): boolean {
  return everyLine({ from, to }, (line) => {
    const [start = -1, end = -1] = [spans[2 * (line - from)], spans[2 * (line - from) + 1]];
    if (start < lines.start(line) || end > lines.textStart(line)) return false;
    const removed = lines.source.slice(start, end);
    return (hasTimestamps ? removed.replace(TIMESTAMP, "") : removed).trim() === label.trim();
  });
}
