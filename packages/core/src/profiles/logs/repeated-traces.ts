import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { everyLine } from "../../model/runs.ts";
import type { LineRange } from "../../model/types.ts";

interface Trace extends LineRange {
  /** The line that says what was thrown. */
  error: string;
}

const PYTHON_START = "Traceback (most recent call last):";
/** One that ends in a brace opens the error's own properties. */
const AT_FRAME = /^\s+(?:at \S.*[^{]|\.\.\. \d+ (?:more|common frames omitted))$/;
const MAX_FRAME_LENGTH = 1000;
const ERROR_CLASS = /\b[A-Z]\w{0,50}(?:Error|Exception)\b/;
const MIN_LINES = 2;

/** A server prints the same trace for each request that fails. Every error's own line stays, and so does its first trace. */
export const repeatedTraces: Profile = {
  name: "repeated-traces",
  version: 1,
  level: "normal",
  cues: [PYTHON_START, " at ", "\tat "],
  *claim({ lines, isLog, isUnclaimed }: ProfileInput): Iterable<Claim> {
    if (!isLog) return;
    const [lastByMessage, lastByClass] = [new Map<string, Trace>(), new Map<string, Trace>()];
    for (const trace of tracesOf(lines)) {
      const errorClass = ERROR_CLASS.exec(trace.error)?.[0];
      const repeats = (earlier: Trace | undefined): boolean => !!earlier && areEqual(lines, earlier, trace);
      const where =
        (repeats(lastByMessage.get(trace.error)) && "the last time this error came") ||
        (errorClass && repeats(lastByClass.get(errorClass)) && `the last ${errorClass}`);
      if (where && everyLine(trace, isUnclaimed)) yield omit(trace.from, trace.to, "detail", `same trace as ${where}`);
      lastByMessage.set(trace.error, trace);
      if (errorClass) lastByClass.set(errorClass, trace);
    }
  },
};

/** Python names the error below its frames, and the others above them. */
function* tracesOf(lines: Lines): Iterable<Trace> {
  const isAtFrame = (line: number): boolean => AT_FRAME.test(lines.text(line).slice(0, MAX_FRAME_LENGTH));
  for (let head = 0; head < lines.count; head++) {
    const isPython = lines.text(head) === PYTHON_START;
    const belongs = (line: number): boolean =>
      lines.streamOf(line) === lines.streamOf(head) && (isPython ? lines.indent(line) > 0 : isAtFrame(line));
    let to = head + 1;
    while (belongs(to)) to++;
    if (to - head <= MIN_LINES) continue;
    const error = lines.text(isPython ? to : head);
    // Below a blank line or a brace, nothing tells a reader which error is meant.
    if (/[A-Za-z]/.test(error)) yield { from: head + 1, to, error };
    head = to - 1;
  }
}

const areEqual = (lines: Lines, a: LineRange, b: LineRange): boolean =>
  a.to - a.from === b.to - b.from && everyLine(a, (line) => lines.areAlike(line, b.from + line - a.from));
