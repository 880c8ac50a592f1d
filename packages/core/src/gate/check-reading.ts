import type { Candidate } from "./candidate.ts";
import { declaredLines } from "./declared.ts";
import { type Reading, readBack } from "./reader/reader.ts";
import { Unreadable } from "./reader/unreadable.ts";

/** Proves what loses nothing by reading it back. */
export function checkReading(candidate: Candidate): string | undefined {
  try {
    const reading = readBack(candidate.rendered);
    return checkLines(reading, candidate) ?? checkNotes(reading, candidate);
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

function checkLines({ lines: read }: Reading, { lines, plan }: Candidate): string | undefined {
  const declared = declaredLines(lines, plan);
  // A fold or heading says nothing of line ends. Neither is allowed in a file's text, which must come back to the byte.
  const mayDifferInEnds = plan.edits.some((edit) => edit.kind === "fold" || edit.kind === "hoist");
  const isSame = (a = "\0", b = "\0"): boolean =>
    a === b || (mayDifferInEnds && a.replace(/\r$/, "") === b.replace(/\r$/, ""));
  for (let at = 0; at < Math.max(read.length, declared.length); at++) {
    if (!isSame(read[at], declared[at])) return `read back, the text differs from the original at its line ${at + 1}`;
  }
  return undefined;
}

function checkNotes({ notes }: Reading, { plan }: Candidate): string | undefined {
  const reasons = new Set(plan.prefixes.some(({ hasTimestamps }) => hasTimestamps) ? ["timestamps"] : []);
  for (const edit of plan.edits) if (edit.kind === "cut" && !edit.isMarkedInPlace) reasons.add(edit.reason);
  const unmarked = [...reasons].find((reason) => !notes.some((note) => note.startsWith(`${reason}, line`)));
  return unmarked === undefined ? undefined : `no marker says that the text is without ${unmarked}`;
}
