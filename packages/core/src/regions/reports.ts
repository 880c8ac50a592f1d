/** The parts of a program's output that quote source or show data, and are its own words all the same. */

import type { Lines } from "../lines/lines.ts";
import { anyOf } from "./signs.ts";

interface ReportFormat {
  start: RegExp;
  /** The first line after it. `dedent` is the first that is indented no deeper than its start. */
  end: RegExp | "dedent";
}

const AFTER_DIAGNOSTIC = /^(?![ \t]|\d+ +[|~+-]|help: |note: |\.\.\.)/;

const REPORTS: readonly ReportFormat[] = [
  // pytest
  {
    start: /^=+ (?:FAILURES|ERRORS|warnings summary) =|^_{3,} \S.* _{3,}$/,
    end: /^=+ (?:short test summary|\d+ [a-z])/,
  },
  // unittest
  { start: /^(?:FAIL|ERROR): [\w.]+ \([\w.]+\)/, end: /^Ran \d+ tests? in / },
  // vitest
  { start: /^ FAIL {2}\S/, end: /^⎯{2,}|^ *Test Files +\d/ },
  { start: /^std(?:out|err) \| \S/, end: /^$/ },
  // cargo test
  { start: /^---- \S+ stdout ----$/, end: /^(?:failures:$|test result: )/ },
  // jest, node:test, mocha, Playwright, RSpec and go test
  { start: /^ *(?:[●✖✕×] \S|console\.\w+$|--- FAIL: )|^ {2}\d+\) \S/, end: "dedent" },
  // TAP, whose YAML follows a result
  { start: /^ *(?:not )?ok \d+\b/, end: "dedent" },
  // Tracebacks and thrown errors
  {
    start: /^ *(?:Traceback \(most|File "[^"]+", line \d|(?:Uncaught )?[\w.]*(?:Error|Exception)(?: \[\w+\])?: )/,
    end: "dedent",
  },
  // Compilers and linters
  { start: /^[^\s:]+(?::\d+){1,2}(?::| -) |^[^\s:(]+\(\d+,\d+\): /, end: AFTER_DIAGNOSTIC },
  { start: /^(?:error|warning)(?:\[\w+\])?: |^ +--> \S/, end: AFTER_DIAGNOSTIC },
  { start: /^\S.* ━{3}|^\S+:\d+:\d+ \w+\//, end: "dedent" },
  // An object that a program logged, or an error's properties
  { start: /^(?:\[[\w :-]+\] |[A-Z][a-z]+ )[^(=]*: [{[]$|^ {4}at .* \{$/, end: /^[^\s\]}]/ },
  // Terraform's plan
  { start: /^(?:Terraform|OpenTofu) (?:will perform|used the selected|planned)/, end: /^Plan: \d|^─{10}/ },
  { start: /^ {2}# \S+ (?:will|must) be /, end: /^\S/ },
  { start: /^Changes to Outputs:$/, end: "dedent" },
  // A commit's message
  { start: /^commit [0-9a-f]{7,64}\b/, end: /^(?![A-Z]\w+: | {4}|$)/ },
];

const STACK_FRAME = /^\s+(?:at |❯ )\S|^\t\S+\.go:\d|^\s+\d+: +(?:0x|<?\w+::)/;
const TEST_RESULT =
  /^\s*(?:[✓✔√↓○] |(?:PASS|FAIL|SKIP|ok):?\s|\((?:pass|fail)\) |--- (?:PASS|SKIP)|=== [A-Z]|test \S+ \.\.\. )/;
const BUILD_STEP = /^ +(?:[A-Z][a-z]+(?:ing|ed)|Fresh) (?:[\w-]+ v\d|`)/;
const LOG_LINE = /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d|^\[?(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR)[\]: ]/;
const LOCATED = /^(?:[A-Z]:)?[^\s:./]*[./][^\s:]*:\d+[:-]|^\s+\d+:\d+ +(?:error|warning) /;
const SPOKEN = anyOf(STACK_FRAME, TEST_RESULT, BUILD_STEP, LOG_LINE, LOCATED);

const FRAME_LINE = /^[ >]{0,12}\d{1,7} +[|│]/;
const UNDERLINE = /^[\s|│·]*(?:~*\^|~{2,}$)/;
const BARE_GUTTER = /^ +[|│·]/;
/** One test spares most lines all the others. */
const ANY_PATTERN = anyOf(...REPORTS.map(({ start }) => start), SPOKEN, FRAME_LINE, UNDERLINE);

/** Sets a 1 for each line that is surely a program's own. */
export function markSpokenLines(lines: Lines, spoken: Uint8Array): void {
  for (let line = 0; line < lines.count; ) {
    const text = lines.whole(line);
    const hasPrefix = lines.textStart(line) > lines.start(line);
    if (!hasPrefix && !ANY_PATTERN.test(text)) {
      line++;
      continue;
    }
    const report = REPORTS.find(({ start }) => start.test(text));
    const isNumbered = !report && FRAME_LINE.test(text);
    const end = report ? reportEnd(lines, line, report) : isNumbered ? frameEnd(lines, line) : line + 1;
    if (report || hasPrefix || (isNumbered ? pointsAtLine(lines, line, end) : SPOKEN.test(text)))
      spoken.fill(1, line, end);
    else if (UNDERLINE.test(text)) spoken.fill(1, Math.max(0, line - 1), end);
    line = end;
  }
}

/** A code frame has a mark in it or beside it. Without one, numbered lines are a listing of a file. */
function pointsAtLine(lines: Lines, from: number, to: number): boolean {
  const isMark = (line: number): boolean => UNDERLINE.test(lines.whole(line)) || BARE_GUTTER.test(lines.whole(line));
  for (let line = from; line < to; line++) if (lines.whole(line).trimStart().startsWith(">")) return true;
  return isMark(from - 1) || isMark(to);
}

function reportEnd(lines: Lines, start: number, { end }: ReportFormat): number {
  const indent = lines.indent(start);
  const ends = (line: number): boolean =>
    end === "dedent" ? lines.indent(line) >= 0 && lines.indent(line) <= indent : end.test(lines.whole(line));
  let line = start + 1;
  while (line < lines.count && !ends(line)) line++;
  return line;
}

function frameEnd(lines: Lines, start: number): number {
  let line = start;
  while (FRAME_LINE.test(lines.whole(line))) line++;
  return line;
}
