/** Finds what each failure's report has in common with an earlier one. It serves the filter and `smart_test` alike. */
import type { SharedPart } from "../../../model/edits.ts";
import { estimateTokens } from "../../../model/tokens.ts";
import { type CauseFormat, inOrder, isBlank, type Part } from "./parts.ts";

export interface NamedReport {
  name: string;
  details: readonly string[];
}

/** What one marker stands for. */
export interface Shared {
  /** The earlier report, by its position and by the name that a marker gives it. */
  source: number;
  name: string;
  what: SharedPart[];
  isRecap: boolean;
  /** Positions in the later report's `details`, ascending. */
  lines: number[];
}

interface KeyedPart extends Part {
  /** Equal for parts that are the same to the byte. */
  key: string;
}

interface Source {
  report: number;
  values: Set<string>;
}

interface Match {
  part: Part;
  source: number;
  lines: number[];
}

/** Each name is looked for among all the others, so their number is bounded. */
const MAX_SOURCES = 200;
const MAX_NAME_LENGTH = 200;
/** Less than this is quicker to read again than to look up. */
const MIN_SAVED_TOKENS = 16;

export const pays = (texts: readonly string[], marker: string): boolean =>
  estimateTokens(texts.join("\n")) >= estimateTokens(marker) + MIN_SAVED_TOKENS;

/** What only the caller knows. A report is given by its position. */
export interface Terms {
  mayGo(report: number, position: number): boolean;
  /** Whether the lines should give way to a marker. Those that do not can be a later report's source. */
  isWorthIt(report: number, shared: Shared): boolean;
}

/** For each report, what it shares. */
export function findShared(
  reports: readonly NamedReport[],
  { partsOf, shortName }: CauseFormat,
  { mayGo, isWorthIt }: Terms,
): Shared[][] {
  const sources = new Map<string, Source>();
  const nameOf = markerNames(reports, shortName);
  const partsByReport = reports.map(({ name, details }, report) =>
    partsOf(details, name)
      .filter(({ lines }) => lines.length > 0 && lines.every((at) => mayGo(report, at)))
      .map(
        (part): KeyedPart => ({
          ...part,
          key: keyOf(part, details),
          values: part.values?.filter((at) => mayGo(report, at)),
        }),
      ),
  );
  const lastUses = new Map(partsByReport.flatMap((parts, report) => parts.map(({ key }) => [key, report])));

  return reports.map(({ name, details }, report) => {
    const parts = partsByReport[report] ?? [];
    const recurs = ({ key }: KeyedPart): boolean => (lastUses.get(key) ?? 0) > report;
    const shares = groupBySource(matchesOf(parts, details, sources, recurs)).flatMap((matches): Shared[] => {
      const source = matches[0]?.source ?? 0;
      const sourceName = matches.every(({ part }) => part.isMinor || part.isOuter) ? undefined : nameOf(source);
      if (sourceName === undefined) return [];
      const lines = inOrder(matches.flatMap((match) => match.lines));
      const shared = {
        source,
        name: sourceName,
        what: wordsFor(matches),
        isRecap: reports[source]?.name === name,
        lines,
      };
      return isWorthIt(report, shared) ? [shared] : [];
    });

    const gone = new Set(shares.flatMap(({ lines }) => lines));
    for (const part of parts) {
      const { key } = part;
      if (sources.has(key) || part.lines.some((at) => gone.has(at))) continue;
      sources.set(key, { report, values: new Set(valuesOf(part, details).values()) });
    }
    return shares;
  });
}

const keyOf = ({ what, under = "", lines }: Part, details: readonly string[]): string =>
  [what, under, ...lines.map((at) => details[at])].join("\n");

/** Each value's text, and where in the part it stands: an argument is the same only in the same frame. */
function valuesOf({ lines, values = [] }: Part, details: readonly string[]): Map<number, string> {
  let linesAbove = 0;
  return new Map(
    values.map((at) => {
      while ((lines[linesAbove] ?? at) < at) linesAbove++;
      return [at, `${linesAbove} ${details[at]}`];
    }),
  );
}

function matchesOf(
  parts: readonly KeyedPart[],
  details: readonly string[],
  sources: Map<string, Source>,
  recurs: (part: KeyedPart) => boolean,
): Match[] {
  const taken = new Set<number>();
  return parts.flatMap((part): Match[] => {
    if (part.lines.some((at) => taken.has(at))) return [];
    const source = sources.get(part.key);
    // Later reports will point here, so no smaller part of it may go.
    if (!source && recurs(part)) for (const at of part.lines) taken.add(at);
    if (!source) return [];
    const values = [...valuesOf(part, details)].flatMap(([at, value]) => (source.values.has(value) ? at : []));
    const lines = [...part.lines, ...values];
    for (const at of lines) taken.add(at);
    return [{ part, source: source.report, lines }];
  });
}

/** Parts from one source share a marker, unless they stand under a heading of their own. */
function groupBySource(matches: readonly Match[]): Match[][] {
  const groups = new Map<number | Match, Match[]>();
  for (const match of matches) {
    const key = match.part.under === undefined ? match.source : match;
    groups.set(key, [...(groups.get(key) ?? []), match]);
  }
  const isTraceback = ({ part }: Match): boolean => part.what === "traceback" && !part.isOuter;
  return [...groups.values()].map((group) => group.filter(({ part }) => !part.isOuter || group.some(isTraceback)));
}

/** pytest's traceback takes in the test's code. */
function wordsFor(matches: readonly Match[]): SharedPart[] {
  const words = new Set(matches.map(({ part }) => part.what));
  if (words.has("traceback")) words.delete("code");
  return [...words];
}

function markerNames(reports: readonly NamedReport[], shortName?: RegExp): (report: number) => string | undefined {
  const names = new Map<number, string | undefined>();
  return (report) => {
    if (names.has(report) || names.size >= MAX_SOURCES) return names.get(report);
    const full = reports[report]?.name ?? "";
    const short = shortName?.exec(full)?.[0].trim() || full;
    const name = reports.some((other) => other.name !== full && other.name.includes(short)) ? full : short;
    names.set(report, isBlank(name) || name.length > MAX_NAME_LENGTH ? undefined : name);
    return names.get(report);
  };
}
