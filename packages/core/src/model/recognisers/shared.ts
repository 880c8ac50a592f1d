/** Follows a marker such as `same traceback as test_a` as a reader would: to the heading with that name, and down its report. */
import type { Lines } from "../../lines/lines.ts";
import type { Edit, Share } from "../edits.ts";

interface HeadingFormat {
  /** Group 1 is the name. */
  heading: RegExp;
  /** The first line after its report, where that is not simply the next such heading. */
  end?: RegExp;
}

const FORMATS: Record<string, HeadingFormat> = {
  pytest: { heading: /^_+ (?!_ )(.+) _+$/ },
  unittest: { heading: /^(?:FAIL|ERROR): ([\w.]+ \(.+)/ },
  jest: { heading: /^ {2}● (.+)/ },
  jestOrVitestFile: { heading: /^ ?FAIL +(.+?)(?: \([\d.]+ m?s\))?$/ },
  mocha: { heading: /^ {2}(\d+\) .+)/ },
  nodeSpec: { heading: /^ *[✖⚠] (.+?)(?: \([\d.]+ms\))?$/ },
  tap: { heading: /^ *not ok (?:\d+ )?(?:- )?(.+)/ },
  go: { heading: /^(?: *--- FAIL:|=== (?:RUN|CONT|NAME)) +(\S+)/ },
  cargo: { heading: /^---- (.+) stdout ----$/ },
  surefire: { heading: /^(?:\[ERROR\] )?(?!Tests run)(\S+) .*<<< (?:FAILURE|ERROR)!$/ },
  gradleOutput: { heading: /^(\S.* > .+ STANDARD_(?:OUT|ERROR))$/, end: /^\S/ },
  gradle: { heading: /^(\S.* > .+) FAILED$/, end: /^\S/ },
};

/** One test spares most lines all the others. */
const ANY_HEADING = new RegExp(
  Object.values(FORMATS)
    .map(({ heading }) => heading.source)
    .join("|"),
);
const MAX_HEADING_LENGTH = 800;
const MAX_NAMESAKES = 20;
/** A report that names no place is only a test's line in a list. */
const NAMES_PLACE = /\.\w{1,6}(?::|", line )\d/;

interface Report {
  format: HeadingFormat;
  name: string;
  heading: number;
  body: number[];
}

/** The edits of each marker, by the marker's line. */
export function sharesByMarker(edits: readonly Edit[]): Map<number, Share[]> {
  const byMarker = new Map<number, Share[]>();
  for (const edit of edits) {
    if (edit.kind !== "share") continue;
    const runs = byMarker.get(edit.markerLine) ?? [];
    byMarker.set(edit.markerLine, runs);
    runs.push(edit);
  }
  return byMarker;
}

/** The markers that lead a reader to no report, to more than one, or to one that does not show the lines that went. */
export function misleadingShares(lines: Lines, edits: readonly Edit[]): Share[][] {
  const markers = [...sharesByMarker(edits).values()];
  if (markers.length === 0) return [];
  const editOf = new Array<Edit | undefined>(lines.count).fill(undefined);
  for (const edit of edits) editOf.fill(edit, edit.from, edit.to);
  const reportsCalled = reportFinder(lines);

  const leadsToSource = (runs: Share[]): boolean => {
    const { from, markerLine, name } = runs[0] as Share;
    const namesakes = reportsCalled(name).filter(({ heading }) => lines.streamOf(heading) === lines.streamOf(from));
    if (from !== markerLine || namesakes.length > MAX_NAMESAKES) return false;
    const gone = runs
      .flatMap((run) => Array.from({ length: run.to - run.from }, (_, at) => lines.text(run.from + at)))
      .filter((text) => text.trim() !== "");
    const showsAll = ({ heading, body }: Report): boolean => {
      const shown = body.filter((line) => line < from && editOf[line]?.kind !== "share");
      return (
        editOf[heading] === undefined &&
        holdsInOrder(
          shown.map((line) => lines.text(line)),
          gone,
        )
      );
    };
    const source = namesakes.find(showsAll);
    // Runners print a report again in their summary, perhaps at another depth.
    const agrees = ({ format, body }: Report): boolean => {
      const texts = body.map((line) => lines.text(line).trim());
      const isRival = format === source?.format && texts.some((text) => NAMES_PLACE.test(text));
      return (
        !isRival ||
        holdsInOrder(
          texts,
          gone.map((text) => text.trim()),
        )
      );
    };
    return source !== undefined && namesakes.every((report) => report === source || agrees(report));
  };
  return markers.filter((runs) => !leadsToSource(runs));
}

function holdsInOrder(texts: readonly string[], wanted: readonly string[]): boolean {
  let found = 0;
  for (const text of texts) if (text === wanted[found]) found++;
  return found === wanted.length;
}

/** The reports with just that name or, if there are none, with it as a part of theirs. */
function reportFinder(lines: Lines): (name: string) => Report[] {
  const isHeading = (text: string): boolean => text.length <= MAX_HEADING_LENGTH && ANY_HEADING.test(text);
  const reports = lines.streams.flatMap((stream) => {
    const headings = [...stream.keys()].filter((at) => isHeading(lines.text(stream[at] as number)));
    return Object.values(FORMATS).flatMap((format) => reportsIn(lines, stream, headings, format));
  });
  const found = new Map<string, Report[]>();
  return (name) => {
    if (!found.has(name)) {
      const exact = reports.filter((report) => report.name === name);
      found.set(name, exact.length > 0 ? exact : reports.filter((report) => report.name.includes(name)));
    }
    return found.get(name) ?? [];
  };
}

/** @param headings The positions in the stream of the lines that head a report in any format. */
function reportsIn(lines: Lines, stream: Uint32Array, headings: readonly number[], format: HeadingFormat): Report[] {
  const textAt = (at: number): string => lines.text(stream[at] ?? -1);
  const own = headings.flatMap((at) => {
    const name = format.heading.exec(textAt(at))?.[1];
    return name === undefined ? [] : { at, name };
  });
  return own.map(({ at, name }, index) => {
    const rest = stream.subarray(at + 1, own[index + 1]?.at);
    const end = format.end ? rest.findIndex((line) => format.end?.test(lines.text(line)) === true) : -1;
    return { format, name, heading: stream[at] as number, body: Array.from(end < 0 ? rest : rest.subarray(0, end)) };
  });
}
