import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { indentOf, reportsTrouble } from "../../model/text.ts";
import type { LineRange } from "../../model/types.ts";
import { all, runsOf } from "../shapes.ts";

interface TraceFormat {
  frame: RegExp;
  /** Whether deeper lines below a frame belong to it: its source, or its file. */
  hasBody: boolean;
  dependency: RegExp;
  /** Which end of a trace is the frame that threw. */
  threw: "first" | "last";
  /** The runtime's own frames above the one that threw. */
  unwinding?: RegExp;
}

const FORMATS: TraceFormat[] = [
  {
    // V8, with Vitest's arrow and the bare frames in node:test's YAML; and the JVM.
    frame:
      /^\s+(?:at \S|❯ \S.*:\d+:\d+$|(?:\S+ ){0,3}\(?(?:node:|file:\/\/)\S+:\d+:\d+\)?$|(?:\S+ ){1,2}\(<anonymous>\)$)/,
    hasBody: false,
    dependency:
      /node_modules[/\\]|[ (]node:|\((?:<anonymous>|native|index \d+)\)$|at (?:java\.\w+\/|(?:java|javax|jakarta|jdk|sun|kotlinx?|scala|org\.(?:junit|springframework|gradle|mockito|hibernate|apache\.(?:maven|catalina|tomcat|coyote)))\.)/,
    threw: "first",
  },
  {
    frame: /^ +File ".*", line \d+/,
    hasBody: true,
    dependency: /(?:site|dist)-packages[/\\]|[/\\]lib[/\\]python\d|<frozen /,
    threw: "last",
  },
  {
    // With RUST_BACKTRACE=full, an address comes before the name.
    frame: /^ +\d+: +(?:0x[0-9a-f]+ - \S|\S*::)/,
    hasBody: true,
    dependency: /at \/rustc\/|\.cargo\/registry\/|^ +\d+: +(?:0x[0-9a-f]+ - )?<?(?:std|core|alloc|test)(?:\[\w+\])?::/,
    threw: "first",
    unwinding: /^ +\d+: +(?:0x[0-9a-f]+ - )?(?:<{0,2}(?:std|core|alloc|__rustc)(?:\[\w+\])?::|rust_begin_unwind)/,
  },
  {
    frame: /^(?:created by \S+(?: in goroutine \d+)?|panic\(.*\)|[\w./-]+\.\S+\([^()]*\))$/,
    hasBody: true,
    dependency: /^\t\S*(?:\/pkg\/mod\/|\/src\/(?:runtime|testing|reflect|net\/http)\/)\S+\.(?:go|s):\d/,
    threw: "first",
    unwinding: /^(?:panic\(|runtime[./]|testing\.)/,
  },
];

const MAX_FRAME_LENGTH = 1000;
/** Names of the functions and files with which Rust unwinds. They report nothing. */
const PANIC_MACHINERY = /(?:::|\/)panic(?:king|_)/g;

export const stackFrames: Profile = {
  name: "stack-frames",
  version: 1,
  level: "normal",
  cues: ["node_modules", "node:", "\tat ", 'File "', "stack backtrace", "goroutine ", "::"],
  hint: /node_modules|node:|\tat |File "|stack backtrace|goroutine \d| \d+: +<?\w+::/,
  *claim({ lines, isOpen }: ProfileInput): Iterable<Claim> {
    const goes = new Uint8Array(lines.count);
    for (const format of FORMATS) {
      for (const trace of tracesOf(lines, format)) {
        const first = trace.findIndex(({ from }) => !format.unwinding?.test(lines.text(from)));
        for (const { from, to } of trace.toSpliced(format.threw === "first" ? Math.max(0, first) : -1, 1)) {
          const texts = Array.from({ length: to - from }, (_, at) => lines.text(from + at));
          // A frame that ends in a brace opens the error's own properties.
          const stays = texts.some(
            (text, at) => reportsTrouble(lines.whole(from + at).replace(PANIC_MACHINERY, "")) || /[{,]$/.test(text),
          );
          if (!stays && texts.some((text) => text.length < MAX_FRAME_LENGTH && format.dependency.test(text)))
            goes.fill(1, from, to);
        }
      }
    }
    for (const { from, to } of runsOf(all(lines), (line) => goes[line] === 1 && isOpen(line)))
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
