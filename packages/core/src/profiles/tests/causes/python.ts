/** The parts of unittest's reports, and of pytest's in each style of `--tb`. */
import { PYTHON_LIBRARY, python } from "../../logs/trace-formats.ts";
import {
  capturedParts,
  firstOrEnd,
  inOrder,
  isBlank,
  matching,
  messageParts,
  type Part,
  type PartReader,
  positions,
} from "./parts.ts";
import { framesIn, linesOf } from "./stacks.ts";

const TRACEBACK = /^Traceback(?: \(most recent call last\))?:$/;
const CHAIN = /^(?:The above exception was the direct cause|During handling of the above exception)/;

/** Python's own traceback. Of chained ones, the last begins in the test. */
function nativeParts(details: readonly string[]): Part[] {
  const frames = framesIn(details, python);
  const [first, last] = [firstOrEnd(details, TRACEBACK), details.findLastIndex((text) => TRACEBACK.test(text))];
  const ofLast = frames.filter(({ lines: [at = 0] }) => at > last);
  const own = ofLast.find(({ isLibrary }) => !isLibrary);
  if (last < 0 || ofLast.length === 0) return [];
  const ofRunner = new Set(own ? ofLast.slice(0, ofLast.indexOf(own)) : []);
  const inner = new Set(linesOf(frames.filter((frame) => frame !== own && !ofRunner.has(frame))));
  const error = (linesOf(ofLast).at(-1) ?? 0) + 1;
  const isOfTraceback = (at: number): boolean =>
    inner.has(at) || TRACEBACK.test(details[at] ?? "") || CHAIN.test(details[at] ?? "");
  return [
    {
      what: "traceback",
      lines: inner.size > 0 ? positions(first, error).filter(isOfTraceback) : [],
      values: positions(first, last).filter((at) => !isOfTraceback(at) && !isBlank(details[at])),
    },
    { what: "traceback", lines: linesOf([...ofRunner]), isOuter: true },
    ...messageParts(details, error, details.length),
  ];
}

const UNITTEST_OUTPUT = /^Std(?:out|err):$/;
const UNITTEST_RULER = /^(?:={70}|-{70})$/;

export const unittestParts: PartReader = (details) => {
  const end = UNITTEST_RULER.test(details.at(-1) ?? "") ? details.length - 1 : details.length;
  const error = details.slice(0, Math.min(end, firstOrEnd(details, UNITTEST_OUTPUT)));
  return [...nativeParts(error), ...capturedParts(details, UNITTEST_OUTPUT, end)];
};

/** One function of a traceback in pytest's own style. */
interface Entry {
  /** `path:12: in name` above its statement, or `path:12:` below its function. */
  place: number;
  source: number[];
  /** Its arguments and locals. */
  values: number[];
}

const PLACE = /^(?!\w+ += )[^\s>].{0,400}?:\d+:(?: in \S+| [\w.]*)?$/;
const SHORT_PLACE = /: in \S+$/;
const SOURCE = /^[> ] {3}/;
const ERROR = /^E(?: {3}|\s*$)/;
const SCAFFOLDING = /^(?:_ ){3,}_?$|^Hint: make sure your test modules/;
const VALUE = /^\w+ += /;
const FIXTURE_ADVICE = /^> {7}(?:available fixtures: |use 'pytest --fixtures )/;

const isLibrary = (place = ""): boolean => PYTHON_LIBRARY.test(place) || place.startsWith("<frozen ");

function entriesIn(details: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  let entry: Entry = { place: -1, source: [], values: [] };
  const close = (): void => {
    if (entry.place >= 0) entries.push(entry);
    entry = { place: -1, source: [], values: [] };
  };
  for (const [at, text] of details.entries()) {
    if (ERROR.test(text)) continue;
    if (SCAFFOLDING.test(text) || CHAIN.test(text)) close();
    else if (SOURCE.test(text)) entry.source.push(at);
    else if (VALUE.test(text)) entry.values.push(at);
    else if (PLACE.test(text)) {
      if (entry.place >= 0) close();
      entry.place = at;
      if (!SHORT_PLACE.test(text)) close();
    }
  }
  close();
  return entries;
}

function pytestStyleParts(details: readonly string[], name: string): Part[] {
  const entries = entriesIn(details);
  const lastChain = details.findLastIndex((text) => CHAIN.test(text));
  const own = entries.find(({ place }) => place > lastChain && !isLibrary(details[place]));
  const inner = entries.filter((entry) => entry !== own);
  const errors = matching(details, ERROR);
  const lastError = errors.filter((at) => at > lastChain);
  const scaffolding = details.flatMap((text, at) =>
    SCAFFOLDING.test(text) || CHAIN.test(text) || TRACEBACK.test(text) ? at : [],
  );
  const traceback: Part = {
    what: "traceback",
    lines:
      inner.length > 0 ? inOrder([...inner.flatMap(({ place, source }) => [place, ...source]), ...scaffolding]) : [],
    values: inOrder([...inner.flatMap(({ values }) => values), ...errors.filter((at) => at < lastChain)]),
    // Only the machinery that imports a test file stands before the test's own entry.
    isMinor: lastChain < 0 && entries.at(-1) === own,
  };
  const [errorLine = 0] = lastError;
  // In a file that cannot be imported no test ran, so the error is no test's own.
  const message: Part[] = name.startsWith("ERROR collecting ")
    ? [{ what: "error", lines: lastError }]
    : messageParts(details, errorLine, errorLine + lastError.length);
  // Tests that come to one fault by different calls still share the function that raised.
  const raiser = entries.at(-1) === own ? undefined : entries.at(-1);
  const code = [own, raiser].map((entry): Part => ({ what: "code", lines: entry?.source ?? [] }));
  return [traceback, ...code, ...message, { what: "advice", lines: matching(details, FIXTURE_ADVICE) }];
}

const PYTEST_OUTPUT = /^-{3,} Captured \w[\w ]{0,40} -{3,}$/;
const PYTEST_NOTE = /^-+ generated (?:xml|html) /i;

export const pytestParts: PartReader = (details, name) => {
  const end = firstOrEnd(details, PYTEST_NOTE);
  const error = details.slice(0, Math.min(end, firstOrEnd(details, PYTEST_OUTPUT)));
  const parts = error.some((text) => ERROR.test(text)) ? pytestStyleParts(error, name) : nativeParts(error);
  return [...parts, ...capturedParts(details, PYTEST_OUTPUT, end)];
};
