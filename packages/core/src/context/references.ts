import type { Lines } from "../lines/lines.ts";
import { mimicsNumber, type Numbering } from "../lines/numbering.ts";
import { referenceMarker } from "../model/markers.ts";
import type { Reference } from "../model/plan.ts";
import type { ProfileInfo } from "../model/profile.ts";
import { estimateTokens } from "../model/tokens.ts";
import type { LineRange } from "../model/types.ts";
import { type ContextIndex, isDistinctive, type Occurrence } from "./context-index.ts";
import { isSamePath, nameOf } from "./naming.ts";
import type { Source } from "./source.ts";

export const REFERENCES: ProfileInfo = { name: "references", version: 1, level: "normal" };

/** How many unchanged lines stay on each side of a change. */
const MARGIN = 2;
const MIN_LINES = 4;
/** Less than this is quicker to read again than to look up. Another file's text is further to look for. */
const MIN_GAIN = { sameFile: 40, elsewhere: 80 };
/** Of a line that stands in more places, the latest are tried. */
const MAX_CANDIDATES = 12;

export interface Search {
  lines: Lines;
  numbering: Numbering;
  context: ContextIndex;
  /** The file that is being read. */
  path: string | undefined;
  isOpen(line: number): boolean;
}

/** These lines equal the source's, from `at` on. */
interface Match extends LineRange, Occurrence {}

/** The runs of lines that stand in the context already. It costs time by the result's length, not the context's. */
export function findReferences(search: Search): Reference[] {
  const texts = referableTexts(search);
  const references: Reference[] = [];
  for (let line = 0, floor = 0; line < texts.length; line++) {
    const text = texts[line];
    const candidates = text === undefined ? [] : search.context.find(text).slice(-MAX_CANDIDATES);
    const matches = candidates.map((occurrence) => extend(occurrence, line, floor, texts, search.numbering));
    const best = bestOf(matches, search.path);
    if (!best || best.to - best.from < MIN_LINES) continue;
    const reference = referenceTo(best, search);
    if (reference) references.push(reference);
    floor = reference ? best.to : floor;
    line = best.to - 1;
  }
  return references;
}

/** Each line's own text, to the byte. */
function referableTexts({ lines, numbering, isOpen }: Search): (string | undefined)[] {
  return Array.from({ length: lines.count }, (_, line) => {
    const text = lines.source.slice(numbering.textStart(line), lines.start(line + 1)).replace(/\n$/, "");
    return isOpen(line) && !mimicsNumber(text) ? text : undefined;
  });
}

/** The longest run around `line` that is the same on both sides, and that neither side's numbers break. */
function extend(
  { source, at }: Occurrence,
  line: number,
  floor: number,
  texts: readonly (string | undefined)[],
  numbering: Numbering,
): Match {
  const isInStep = (first: number | undefined, other: number | undefined, step: number): boolean =>
    other === (first === undefined ? undefined : first + step);
  const agrees = (step: number): boolean =>
    texts[line + step] !== undefined &&
    texts[line + step] === source.texts[at + step] &&
    isInStep(numbering.numberOf(line), numbering.numberOf(line + step), step) &&
    isInStep(source.numbers[at], source.numbers[at + step], step);
  let [back, on] = [0, 1];
  while (line + back > floor && agrees(back - 1)) back--;
  while (agrees(on)) on++;
  return { from: line + back, to: line + on, source, at: at + back };
}

/** The longest, where the same file counts double; of equals, the latest. */
function bestOf(matches: readonly Match[], path: string | undefined): Match | undefined {
  const worthOf = ({ from, to, source }: Match): number =>
    (to - from) * (isSamePath(source.exchange.input?.path, path) ? 2 : 1);
  return matches.toSorted((a, b) => worthOf(a) - worthOf(b)).at(-1);
}

function referenceTo(match: Match, { lines, numbering, context, path }: Search): Reference | undefined {
  const { source } = match;
  const there = (line: number): number => match.at + line - match.from;
  // At the start or end of the text nothing has changed, and one line shows where the run begins.
  const isEdge = (outside: number): boolean =>
    outside < 0 ||
    outside >= lines.count ||
    (numbering.numberOf(match.from) !== undefined && numbering.numberOf(outside) === undefined);
  let from = match.from + (isEdge(match.from - 1) ? 1 : MARGIN);
  let to = match.to - (isEdge(match.to) ? 1 : MARGIN);
  if (source.numbers[match.at] === undefined || numbering.numberOf(match.from) === undefined) {
    while (from < to && !standsOnce(source, there(from - 1), context)) from++;
    while (from < to && !isDistinctive(source.texts[there(to)])) to--;
  }
  const named = to - from >= MIN_LINES && nameOf(source.exchange, context.exchanges);
  if (!named) return undefined;
  const reference: Reference = {
    from,
    to,
    target: source.exchange.id,
    source: named,
    isSameFile: isSamePath(source.exchange.input?.path, path),
    firstNumber: numbering.numberOf(from),
    firstNumberThere: source.numbers[there(from)],
  };
  const gain =
    estimateTokens(lines.source, lines.start(from), lines.start(to)) - estimateTokens(referenceMarker(reference));
  return gain >= (reference.isSameFile ? MIN_GAIN.sameFile : MIN_GAIN.elsewhere) ? reference : undefined;
}

function standsOnce(source: Source, at: number, context: ContextIndex): boolean {
  const occurrences = context.find(source.texts[at] ?? "");
  return (
    occurrences.length <= 4 * MAX_CANDIDATES && occurrences.filter((found) => found.source === source).length === 1
  );
}
