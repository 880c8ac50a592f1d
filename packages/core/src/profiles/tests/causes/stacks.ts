/** The parts of reports whose stack begins with the innermost call: those of JavaScript, the JVM and Rust. */
import { indentOf } from "../../../model/text.ts";
import { atFrames, rust, type TraceFormat } from "../../logs/trace-formats.ts";
import {
  firstOrEnd,
  inOrder,
  isBlank,
  matching,
  messageParts,
  type Part,
  type PartReader,
  positions,
  trimmed,
} from "./parts.ts";

export interface Frame {
  /** With its source or its file, where those stand below it. */
  lines: number[];
  text: string;
  isLibrary: boolean;
}

const MAX_FRAME_LENGTH = 1000;

export function framesIn(details: readonly string[], { frame, hasBody, isLibrary }: TraceFormat): Frame[] {
  const frames: Frame[] = [];
  const isFrame = (text: string): boolean => text.length < MAX_FRAME_LENGTH && frame.test(text);
  for (let from = 0, to = 1; from < details.length; from = to++) {
    const text = details[from] ?? "";
    if (!isFrame(text)) continue;
    while (hasBody && indentOf(details[to] ?? "") > indentOf(text) && !isFrame(details[to] ?? "")) to++;
    const below = to - from > 1 ? (details[from + 1] ?? "").slice(0, MAX_FRAME_LENGTH) : "";
    frames.push({ lines: positions(from, to), text, isLibrary: isLibrary(text, below) });
  }
  return frames;
}

export const linesOf = (frames: readonly Frame[]): number[] => frames.flatMap(({ lines }) => lines);

const TEST_FILE = /[._-](?:test|spec)\.\w{1,4}:\d|[a-z](?:Tests?|IT|Spec)\.(?:java|kt|groovy|scala):\d/;
const CAUSE = /^\s*(?:Caused by:|Suppressed: |\[cause\]: )/;
const FRAMES_LEFT_OUT = /^\s+\.\.\. \d+ (?:more|lines matching cause stack trace \.\.\.)$/;

/** The test's own frames stay. Those inside them are the traceback, and those outside them the runner's. */
function stackParts(details: readonly string[], name: string, format: TraceFormat): Part[] {
  const frames = framesIn(details, format);
  const firstCause = firstOrEnd(details, CAUSE);
  const main = frames.filter(({ lines: [first = 0] }) => first < firstCause);
  const ofProject = main.filter(({ isLibrary }) => !isLibrary);
  const ofTest = ofProject.filter(({ text }) => TEST_FILE.test(text) || text.includes(`::${name}`));
  const own = new Set(ofTest.length > 0 ? ofTest : ofProject.slice(-1));
  const outermost = main.findLastIndex((frame) => own.has(frame));
  const ofRunner = new Set(outermost < 0 ? [] : main.slice(outermost + 1));
  // A frame that ends in a brace opens the error's properties.
  const mayGo = frames.filter((frame) => !own.has(frame) && !/[{,]$/.test(frame.text));
  const inner = mayGo.filter((frame) => !ofRunner.has(frame));

  const traceback: Part = {
    what: "traceback",
    lines: inner.length > 0 ? inOrder([...linesOf(inner), ...matching(details, /^stack backtrace:$/)]) : [],
    // The last cause is the root of it all, and stays.
    values: inOrder([...matching(details, /^\s*Caused by: \S/).slice(0, -1), ...matching(details, FRAMES_LEFT_OUT)]),
    // Unrelated assertions fail in the same library frames.
    isMinor: inner.every(({ isLibrary }) => isLibrary) && firstCause === details.length,
  };
  return [
    traceback,
    { what: "traceback", lines: linesOf(mayGo.filter((frame) => ofRunner.has(frame))), isOuter: true },
  ];
}

const CODE_LINE = /^ {2,20}(?:> {1,8})?(?:\d{1,7} ?)?\|(?: |$)/;

/** In the YAML of node:test, frames have no `at`. */
const bareFrames: TraceFormat = {
  ...atFrames,
  frame: /^ +(?:\S+ ){0,4}(?:\S+:\d+:\d+\)?|\((?:<anonymous>|index \d+)\))$/,
};

export const tapParts: PartReader = (details, name) => {
  const stack = firstOrEnd(details, /^ +stack: [|>]-?$/);
  const ofStack = details.map((text, at) => (at > stack ? text : ""));
  return stackParts(ofStack, name, bareFrames);
};

/** A message, perhaps a code frame, and a stack. */
export function errorParts(details: readonly string[], name: string, messageStart = 0): Part[] {
  const firstFrame = framesIn(details, atFrames)[0]?.lines[0] ?? details.length;
  // A table in a message has bars too, but no caret.
  const hasCode = details.some((text) => /^ +\| [ \t]*\^/.test(text));
  const code = hasCode ? matching(details, CODE_LINE) : [];
  const firstLine = details.findIndex((text, at) => at >= messageStart && !isBlank(text));
  const messageEnd = Math.min(firstFrame, code[0] ?? firstFrame);
  return [
    ...(messageEnd < details.length ? messageParts(details, firstLine, messageEnd) : []),
    { what: "code frame", lines: code },
    ...stackParts(details, name, atFrames),
  ];
}

const RUST_FAILURE = /^(?:thread '.{1,400}' (?:\(\d+\) )?panicked at |Error: )/;

/** What the test printed stands above its panic. */
export const rustParts: PartReader = (details, name) => {
  const failure = firstOrEnd(details, RUST_FAILURE);
  const backtraceNote = matching(details, /^note: Some details are omitted/);
  return [
    { what: "captured output", lines: failure < details.length ? trimmed(details, 0, failure) : [] },
    ...stackParts(details, name, rust),
    { what: "traceback", lines: backtraceNote, isOuter: true },
  ];
};
