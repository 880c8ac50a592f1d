/** Where a record ends. A fold that ended elsewhere would stand for the rest of one record and the start of the next. */
import type { Lines } from "../../lines/lines.ts";

/** rustc's line numbers and its `...` stand at the margin, in the middle of a record. */
const GUTTER = /^ *\d+ +[|│+~-](?: |$)|^\.\.\.(?: |$)/;
/** Vitest puts this above each message that a test logs. */
const MESSAGE_HEADING = /^std(?:out|err) \| /;
/** GCC names a function above the diagnostics in it. */
const SCOPE = /^\S{1,400}: (?:In [a-z]|At (?:top level|global scope):)/;
const DIAGNOSTIC = /^\S{1,400}: (?:fatal error|error|warning): /;
const NOTE = /^\S{1,400}: (?:note: | {2}required )/;
const INCLUDED_FROM = /^(?:In file included| {16}) from /;

const depthOf = (lines: Lines, line: number): number =>
  GUTTER.test(lines.text(line)) ? Number.POSITIVE_INFINITY : lines.indent(line);

/**
 * The numbers of lines below `head`, up to `most`, after which its record is whole. A record is one of these:
 * - a line with all that is indented below it;
 * - one or more paragraphs, from the first line on;
 * - a compiler's diagnostic with all its notes, or those of one function.
 */
export function recordLengths(lines: Lines, head: number, most: number): Set<number> {
  const lengths = new Set<number>();
  const depth = depthOf(lines, head);
  const opensParagraph = lines.indent(head - 1) < 0 || MESSAGE_HEADING.test(lines.text(head - 1));
  let isOneRecord = true;
  for (let line = head + 1; line <= head + most; line++) {
    const here = depthOf(lines, line);
    if (here < 0) continue;
    isOneRecord &&= here > depth || continuesDiagnostic(lines, head, line);
    if (here < depth || !(isOneRecord || opensParagraph)) break;
    const next = depthOf(lines, line + 1);
    const endsIndented = here > depth && next <= depth && !continuesDiagnostic(lines, head, line + 1);
    if (next < 0 || (isOneRecord && endsIndented)) lengths.add(line - head);
  }
  return lengths;
}

const MAX_INCLUDES = 20;

/** Whether a line at the head's own depth belongs to the diagnostic or function that the head names. */
function continuesDiagnostic(lines: Lines, head: number, line: number): boolean {
  const isScope = SCOPE.test(lines.text(head));
  if (!isScope && !DIAGNOSTIC.test(lines.text(head))) return false;
  if (isScope && DIAGNOSTIC.test(lines.text(line))) return true;
  // The includes that lead to a note stand above it.
  let note = line;
  while (note < line + MAX_INCLUDES && INCLUDED_FROM.test(lines.text(note))) note++;
  return NOTE.test(lines.text(note));
}
