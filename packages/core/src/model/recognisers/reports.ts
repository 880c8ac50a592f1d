/** A failure's report: lines that must stay for where they stand, whatever their words. */
import { indentOf } from "../text.ts";
import { showsFailure } from "./signal.ts";

export const NO_REPORT = 0;
/** Indented below an error. */
const ERROR_DETAIL = 1;
/** Within a runner's report of a failed test, where even white space may be the difference. */
export const TEST_REPORT = 2;

interface Frame {
  start: RegExp;
  /** The first line after the report. Without it, that is the first one not indented below the start. */
  end?: RegExp;
}

const FRAMES: Record<string, Frame> = {
  pytest: { start: /^={3,} (?:FAILURES|ERRORS) =+$/, end: /^={3,} (?!FAILURES|ERRORS)\S|^\d+ failed/ },
  unittest: { start: /^(?:FAIL|ERROR): \w+ \([\w.]+\)/, end: /^Ran \d+ test/ },
  vitest: { start: /^⎯{2,} (?:Failed (?:Tests|Suites)|Unhandled)/, end: /^ *(?:Test Files|RUN) / },
  cargo: { start: /^---- \S.* stdout ----$/, end: /^(?:failures:$|test result: )/ },
  googleTest: { start: /^\S+:\d+: Failure$/, end: /^\[ {2}FAILED {2}\]/ },
  phpUnit: { start: /^There (?:was|were) \d+ (?:failure|error)s?:$/, end: /^(?:FAILURES|ERRORS)!/ },
  minitest: { start: /^ *\d+\) (?:Failure|Error):$/, end: /^\d+ runs, / },
  jest: { start: /^ {2}● (?!Console$)/ },
  numbered: { start: /^ {2}\d+\) \S/ },
  tap: { start: /^ *not ok \d/ },
};

const ALL_FRAMES = Object.values(FRAMES);
const ANY_START = new RegExp(ALL_FRAMES.map(({ start }) => start.source).join("|"));

/** Marks in `reports` the lines of one job or task that belong to a report. */
export function markReports(
  stream: Uint32Array,
  reports: Uint8Array,
  textOf: (line: number) => string,
  isExcused: (line: number) => boolean,
): void {
  let frame: (Frame & { indent: number }) | undefined;
  let errorIndent: number | undefined;
  let above = { line: -1, text: "", indent: -1 };
  for (const line of stream) {
    const text = textOf(line);
    const indent = indentOf(text);
    if (frame && (frame.end ? frame.end.test(text) : indent >= 0 && indent <= frame.indent)) frame = undefined;
    const opened = !frame && ANY_START.test(text) && ALL_FRAMES.find(({ start }) => start.test(text));
    if (opened) frame = { ...opened, indent };

    if (errorIndent !== undefined && indent <= errorIndent) errorIndent = undefined;
    const goesDeeper = errorIndent === undefined && above.indent >= 0 && indent > above.indent;
    if (goesDeeper && showsFailure(above.text) && !isExcused(above.line)) errorIndent = above.indent;

    if (frame) reports[line] = TEST_REPORT;
    else if (errorIndent !== undefined) reports[line] = ERROR_DETAIL;
    above = { line, text, indent };
  }
}

const LIBRARY_FRAMES: Record<string, RegExp> = {
  node: /^\s.*(?:node_modules[/\\].*:\d+\)?|[ (]node:\S+|\((?:<anonymous>|native|index \d+)\))$/,
  jvm: /^\s+at (?:java\.\w+\/|(?:java|javax|jakarta|jdk|sun|kotlinx?|scala|org\.(?:junit|springframework|gradle|mockito|hibernate|apache))\.)/,
  dotnet: /^\s+at (?:System|Microsoft|Xunit|NUnit)\./,
  python: /^ +File "(?:.*(?:(?:site|dist)-packages[/\\]|[/\\]lib[/\\]python\d)|<frozen )/,
  ruby: /^\s+(?:from |# )?\S*\/(?:gems|lib\/ruby)\/\S+:\d+:in /,
  rustName: /^ +\d+: +(?:0x[0-9a-f]+ - )?<?(?:std|core|alloc|test)(?:\[\w+\])?::/,
  rustPlace: /^ +at (?:\/rustc\/|\S*\.cargo\/registry\/)/,
  goPlace: /^\t\S*(?:\/pkg\/mod\/|\/src\/(?:runtime|testing|reflect|net\/http)\/)\S+\.(?:go|s):\d/,
};

const LIBRARY = Object.values(LIBRARY_FRAMES);
/** Rust and Go print a frame's function above its place. */
const FUNCTION_NAME = /^(?: +\d+: |[^\s:]+\(.*\)$|created by )/;
const MAX_FRAME_LENGTH = 1000;
/** Below a frame stand its source and the carets under that. */
const MAX_BODY_LINES = 2;
const CARETS = /^ +[~^]+$/;

const namesLibrary = (text: string): boolean =>
  text.length < MAX_FRAME_LENGTH && LIBRARY.some((frame) => frame.test(text));

/** The one part of a report that may go: a stack frame inside a dependency or the runtime. */
export function isLibraryFrame(line: number, textOf: (line: number) => string): boolean {
  const [text, below] = [textOf(line), textOf(line + 1)];
  const isNameOfPlace = text.length < MAX_FRAME_LENGTH && FUNCTION_NAME.test(text) && indentOf(below) > indentOf(text);
  if (namesLibrary(text) || (isNameOfPlace && namesLibrary(below))) return true;
  // Python's carets are indented below the source, and belong to the frame above that.
  if (CARETS.test(text) && indentOf(textOf(line - 1)) > indentOf(textOf(line - 2)))
    return namesLibrary(textOf(line - 2));
  for (let head = line - 1; head >= line - MAX_BODY_LINES; head--) {
    if (indentOf(textOf(head)) < indentOf(text)) return namesLibrary(textOf(head));
  }
  return false;
}

/** Vitest and pytest draw these at the margin, between the parts of a report. They hold none of a test's values. */
export const isRuler = (text: string): boolean => /^⎯{2,}(?:[\w [\]/]{1,40}⎯+)?$|^(?:_ ){20,}_?$/.test(text);
