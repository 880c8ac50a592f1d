import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { indentOf, reportsTrouble } from "../../model/text.ts";
import type { LineRange } from "../../model/types.ts";
import { all, runsOf } from "../shapes.ts";
import { installedProjectTest, TRACE_FORMATS, type TraceFormat } from "./trace-formats.ts";

const MAX_FRAME_LENGTH = 1000;
/** Names of the functions and files with which Rust unwinds. They report nothing. */
const PANIC_MACHINERY = /(?:::|\/)panic(?:king|_)/g;

export const stackFrames: Profile = {
  name: "stack-frames",
  version: 3,
  level: "normal",
  cues: [
    "node_modules",
    "node:",
    "\tat ",
    "  at ",
    'File "',
    "stack backtrace",
    "goroutine ",
    "::",
    ":in ",
    "/vendor/",
  ],
  hint: /node_modules|node:|\tat | at [A-Z]\w{1,20}\.|File "|stack backtrace|goroutine \d| \d+: +<?\w+::|\d:in |\.php\(\d/,
  *claim({ lines, command, isUnedited }: ProfileInput): Iterable<Claim> {
    const goes = new Uint8Array(lines.count);
    for (const format of TRACE_FORMATS) {
      for (const trace of tracesOf(lines, format)) {
        for (const { from, to } of libraryFrames(lines, format, trace, command.text)) goes.fill(1, from, to);
      }
    }
    for (const { from, to } of runsOf(all(lines), (line) => goes[line] === 1 && isUnedited(line)))
      yield omit(from, to, "detail", "library frames");
  },
};

function* tracesOf(lines: Lines, { frame, hasBody }: TraceFormat): Iterable<LineRange[]> {
  let trace: LineRange[] = [];
  for (let from = 0, to = 1; from <= lines.count; from = to++) {
    const text = lines.text(from);
    const isFrame = text.length < MAX_FRAME_LENGTH && frame.test(text);
    if (trace.length > 0 && (!isFrame || lines.streamOf(from) !== lines.streamOf(from - 1))) {
      yield trace;
      trace = [];
    }
    if (!isFrame) continue;
    while (hasBody && indentOf(lines.text(to)) > indentOf(text) && !frame.test(lines.text(to))) to++;
    trace.push({ from, to });
  }
}

/** The frames of one trace that may go. */
function libraryFrames(lines: Lines, format: TraceFormat, trace: LineRange[], command: string): LineRange[] {
  const isLibrary = trace.map(({ from, to }) =>
    format.isLibrary(lines.text(from), to - from > 1 ? lines.text(from + 1).slice(0, MAX_FRAME_LENGTH) : ""),
  );
  const ownFrames = trace.flatMap(({ from }, at) => (isLibrary[at] ? [] : lines.text(from)));
  const isProject = installedProjectTest(command, ownFrames);
  const origin = originOf(lines, format, trace, isLibrary);
  return trace.filter(
    (frame, at) =>
      isLibrary[at] &&
      (at < origin.from || at >= origin.to) &&
      !isProject(lines.text(frame.from)) &&
      !saysMore(lines, frame),
  );
}

/** The places in the trace of the frames that show where it happened. */
function originOf(
  lines: Lines,
  { origin, unwinding }: TraceFormat,
  trace: LineRange[],
  isLibrary: boolean[],
): LineRange {
  if (origin === "last") return { from: trace.length - 1, to: trace.length };
  if (origin === "waits") return { from: 0, to: Math.max(1, isLibrary.indexOf(false)) };
  const from = Math.max(
    0,
    trace.findIndex((frame) => !unwinding?.test(lines.text(frame.from))),
  );
  return { from, to: from + 1 };
}

/** A frame that ends in a brace or a comma opens the error's own properties. */
function saysMore(lines: Lines, { from, to }: LineRange): boolean {
  for (let line = from; line < to; line++) {
    if (reportsTrouble(lines.whole(line).replace(PANIC_MACHINERY, "")) || /[{,]$/.test(lines.text(line))) return true;
  }
  return false;
}
