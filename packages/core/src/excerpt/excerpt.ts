/** Plans what to show of an output that is too long to show: its start, its errors and its last lines. */
import type { Lines } from "../lines/lines.ts";
import { type Edit, omit } from "../model/edits.ts";
import type { Granted, Plan } from "../model/plan.ts";
import type { Gravity } from "../model/protection.ts";
import { everyLine, runsOf } from "../model/runs.ts";
import type { LineRange } from "../model/types.ts";
import { EXCERPT, type Passage, passagesOf } from "./passages.ts";
import { GAP_BYTES, Selection } from "./selection.ts";

export interface ExcerptInput {
  lines: Lines;
  /** For the whole output. */
  plan: Plan;
  /** In bytes. */
  room: number;
  gravities: readonly (Gravity | undefined)[];
  /** The runtime's own cut has the line. */
  wouldShow(line: number): boolean;
  /** An excerpt without the line would be worse than the runtime's cut. */
  isRequired(line: number): boolean;
  mayClip(line: number): boolean;
}

/** How many bytes each part may take. */
const ALLOWANCE = { lastLines: 2000, start: 1000, firstReports: 3000, errors: 6000, totals: 400, warnings: 1200 };
const FIRST_REPORTS = 3;
/** How many passages on either side of an error can be a part of its report. */
const REACH = 30;

/** `undefined` if the room is too small for what has to be in it. */
export function planExcerpt(input: ExcerptInput): Plan | undefined {
  const { lines, plan, room, gravities, wouldShow, isRequired, mayClip } = input;
  const passages = passagesOf(lines, plan, mayClip);
  const places = [...passages.keys()];
  const placesWhere = (holds: (line: number) => boolean): number[] =>
    places.filter((at) => someLine(passages[at] as Passage, holds));
  const selection = new Selection(passages, room);

  if (![passages.length - 1, ...placesWhere(isRequired)].every((at) => selection.add(at))) return undefined;
  selection.addWhileFitting(places.toReversed(), ALLOWANCE.lastLines);
  selection.addWhileFitting(places, ALLOWANCE.start);

  const placesOf = (gravity: Gravity): number[] => placesWhere((line) => gravities[line] === gravity);
  const kindsOf = (found: number[]): Kind[] => groupByKind(found, (at) => lines.text((passages[at] as Passage).from));
  const reportOf = (at: number): number[] => reportAround(at, passages, input);
  const errors = placesOf("error");
  const kinds = kindsOf(errors);
  const errorsEnd = selection.bytes + ALLOWANCE.errors;
  const leftForErrors = (): number => errorsEnd - selection.bytes;
  const addReports = (found: number[]): void => {
    for (const at of found) if (selection.has(at)) selection.addWhileFitting(reportOf(at), leftForErrors());
  };

  // A whole report shows one cause, and a line of each other kind shows how many causes there are.
  const firstReports = kinds.slice(0, FIRST_REPORTS).flatMap(({ first }) => reportOf(first));
  selection.addWhileFitting(firstReports, ALLOWANCE.firstReports);
  selection.addThoseFitting(placesOf("total").toReversed(), ALLOWANCE.totals);
  selection.addThoseFitting(rarestFirst(kinds), leftForErrors());
  addReports(kinds.map(({ first }) => first));
  selection.addThoseFitting(errors, leftForErrors());
  addReports(errors);
  selection.addThoseFitting(rarestFirst(kindsOf(placesOf("warning"))), ALLOWANCE.warnings);

  const shownAnyway = placesWhere(wouldShow);
  selection.addWhileFitting(wouldShow(lines.count - 1) ? shownAnyway.toReversed() : shownAnyway);
  return planOf(passages, selection, input);
}

const someLine = (range: LineRange, holds: (line: number) => boolean): boolean =>
  !everyLine(range, (line) => !holds(line));

/** Messages that begin with the same words, but for their names and numbers. */
interface Kind {
  first: number;
  count: number;
}

const PLAIN_WORD = /(?<![^\s[(])[A-Za-z]{2,30}(?![^\s:,\])])/g;
const WORDS_OF_KIND = 6;
const MAX_EXAMINED = 300;

function groupByKind(places: readonly number[], textAt: (at: number) => string): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const at of places) {
    const words = textAt(at).slice(0, MAX_EXAMINED).match(PLAIN_WORD) ?? [];
    const key = words.slice(0, WORDS_OF_KIND).join(" ");
    const kind = kinds.get(key) ?? { first: at, count: 0 };
    kind.count++;
    kinds.set(key, kind);
  }
  return [...kinds.values()];
}

/** One fatal error among a thousand findings is the line to show. */
const rarestFirst = (kinds: readonly Kind[]): number[] =>
  kinds.toSorted((a, b) => a.count - b.count).map(({ first }) => first);

/** The error, the lines of its report below and above it, and the line that led up to it. The nearest come first. */
function reportAround(error: number, passages: readonly Passage[], { lines, gravities }: ExcerptInput): number[] {
  const indent = lines.indent((passages[error] as Passage).from);
  const isDetail = (at: number): boolean => {
    const line = passages[at]?.from ?? -1;
    return gravities[line] === "detail" || (line >= 0 && lines.indent(line) > indent);
  };
  const isLater = (at: number): boolean =>
    isDetail(at) || (isDetail(at - 1) && gravities[passages[at]?.from ?? -1] === "error");
  const report = [error];
  for (let at = error + 1; at <= error + REACH && isLater(at); at++) report.push(at);
  for (let at = error - 1; at >= Math.max(0, error - REACH); at--) {
    report.push(at);
    if (!isDetail(at)) break;
  }
  return report;
}

function planOf(passages: readonly Passage[], selection: Selection, { gravities }: ExcerptInput): Plan {
  const edits: Granted<Edit>[] = [];
  const isShown = new Uint8Array(passages.length).fill(1);
  for (const gap of runsOf({ from: 0, to: passages.length }, (at) => !selection.has(at))) {
    const within = passages.slice(gap.from, gap.to);
    if (within.reduce((sum, { bytes }) => sum + bytes, 0) <= GAP_BYTES) continue;
    isShown.fill(0, gap.from, gap.to);
    const [from, to] = [within[0]?.from ?? 0, within.at(-1)?.to ?? 0];
    const troubles = gravities.slice(from, to).filter((gravity) => gravity === "error" || gravity === "warning").length;
    const reason =
      troubles > 0
        ? `left out for length, ${troubles} of them with errors or warnings`
        : "left out for length, no known error among them";
    edits.push({ ...omit(from, to, "budget", reason), profile: EXCERPT });
  }
  const taken = passages.flatMap((passage, at) => (isShown[at] ? passage.edits : []));
  return { ...NO_EDITS, edits: edits.concat(taken).sort((a, b) => a.from - b.from) };
}

const NO_EDITS: Plan = {
  edits: [],
  prefixes: [],
  protections: [],
  blocks: [],
  notes: [],
  numbers: [],
  labels: [],
  root: undefined,
  spared: [],
};
