import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import type { LineRange } from "../../model/types.ts";
import { all, runsOf } from "../shapes.ts";

const PLACE = String.raw`^\S{1,400}:\d+:\d+: `;
const CANDIDATE = new RegExp(`${PLACE}note: candidate[: ]`);
/** GCC indents why a candidate does not fit, and may give the user's own line as the place. */
const WHY_NOT = new RegExp(`${PLACE}note: {3}`);
const REQUIRED_FROM = new RegExp(`${PLACE} {2}(?:recursively )?required (?:from|by|for) `);
const ERROR = new RegExp(`${PLACE}(?:fatal error|error|warning): `);
const CODE_FRAME = /^ +(?:\d+ )?\|/;
const INCLUDED_FROM = /^(?:In file included| {16}) from /;
const SYSTEM_HEADER = /^\S{0,400}?(?:\/usr\/include|\/include\/c\+\+|\/usr\/lib\/gcc)\//;

/** Enough to show what a library's function takes. More are the overloads of an operator or a constructor. */
const FEW_CANDIDATES = 3;

/**
 * Under one C++ error, GCC and Clang list every overload in the standard library, and every step by which
 * it got there. Each error stays, with the user's own candidates and lines, and the call into the library.
 */
export const templateNotes: Profile = {
  name: "template-notes",
  version: 1,
  level: "normal",
  cues: [": note: candidate", "  required from "],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    for (const candidates of systemCandidatesByError(lines)) {
      for (const candidate of candidates.slice(FEW_CANDIDATES)) {
        for (const { from, to } of runsOf(candidate, isUnclaimed))
          yield omit(from, to, "detail", "more candidates from system headers");
      }
    }
    const isInnerStep = (line: number): boolean =>
      isUnclaimed(line) && REQUIRED_FROM.test(lines.text(line)) && SYSTEM_HEADER.test(lines.text(line));
    // The last is the function that the user's code called.
    for (const { from, to } of runsOf(all(lines), isInnerStep))
      if (to - from > 1) yield omit(from, to - 1, "detail", "steps within system headers");
  },
};

function* systemCandidatesByError(lines: Lines): Iterable<LineRange[]> {
  let candidates: LineRange[] = [];
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    if (CANDIDATE.test(text) && SYSTEM_HEADER.test(text)) candidates.push(candidateAt(lines, line));
    else if (ERROR.test(text)) {
      yield candidates;
      candidates = [];
    }
  }
  yield candidates;
}

/** With the includes that lead to it, its code, and why it does not fit. */
function candidateAt(lines: Lines, line: number): LineRange {
  let [from, to] = [line, line + 1];
  while (INCLUDED_FROM.test(lines.text(from - 1))) from--;
  while (CODE_FRAME.test(lines.text(to)) || WHY_NOT.test(lines.text(to))) to++;
  // One that goes on with an error of its own stays above that error.
  return { from, to: lines.text(to - 1).endsWith("substitution failed:") ? from : to };
}
