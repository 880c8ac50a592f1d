/** What the command says about who printed which lines. */

import type { Lines } from "../lines/lines.ts";
import type { Printed, Segment } from "../model/command.ts";
import type { RegionKind } from "../model/regions.ts";
import type { LineRange } from "../model/types.ts";
import { RUN_FORMATS, type RunFormat } from "./run-formats.ts";

const HELD: readonly Printed[] = ["file", "file-or-words", "sensitive"];
/** Any other file might be the log of an earlier run. */
const SOURCE_FILE =
  /\.(?:json[c5]?|ya?ml|toml|ini|cfg|xml|html|css|[cm]?[jt]sx?|vue|py|rb|go|mod|rs|java|kts?|gradle|cs|php|[ch](?:pp)?|sh|sql)$|(?:Make|Docker|Gem)file$/;
/** What npm, pnpm, yarn and bun print before a script's own output. */
const SCRIPT_BANNER = /^(?:[>$] \S|yarn run v|\s*$)/;
const MAX_BANNER_LINES = 12;

const isHeld = ({ prints }: Segment): boolean => HELD.includes(prints);
const speaks = ({ prints }: Segment): boolean => prints !== "nothing" && prints !== "labels";

/** What every line must be taken for, until it is known to be something else. */
export function heldKindOf(segments: readonly Segment[]): RegionKind | undefined {
  if (segments.some(({ prints }) => prints === "sensitive")) return "sensitive";
  if (!segments.some(isHeld)) return undefined;
  return segments.filter(speaks).every(({ prints }) => prints === "file") ? "contents" : "unattributed";
}

/** Whether JSON or HTML in the output can only be a server's answer. */
export const printsOnlyAnswers = (segments: readonly Segment[]): boolean =>
  segments.some(({ prints }) => prints === "fetched") &&
  !segments.some((segment) => isHeld(segment) || (speaks(segment) && segment.runsScripts));

/** The runs of tests or builds that none of the held segments can have had a part in. */
export function runsBesideHeld(lines: Lines, segments: readonly Segment[]): LineRange[] {
  const printing = segments.filter(({ prints }) => prints !== "nothing");
  if (printing.some(({ isBackground }) => isBackground)) return [];
  return RUN_FORMATS.flatMap((format) => {
    const couldPrint = ({ prints, runsScripts, programs }: Segment): boolean =>
      prints === "words" && (runsScripts || programs.some(({ name }) => format.programs.test(name)));
    const [first, last] = [printing.findIndex(couldPrint), printing.findLastIndex(couldPrint)];
    if (first < 0 || !lines.mentions(format.cues)) return [];

    // With held lines between two runs, one's start must not be taken together with the other's end.
    const between = printing.slice(first, last + 1);
    const mayLoseBounds = !format.startsOnce || between.some((segment) => couldPrint(segment) && segment.mayBeCut);
    if (between.some(isHeld) && mayLoseBounds) return [];

    const runs = findRuns(lines, format);
    if (!printing.some(mayPrintOldRun)) return runs;
    const [before, after] = [printing.slice(0, first), printing.slice(last + 1)];
    return runs.filter((run) => standsOnOwnSide(lines, run, before, after));
  });
}

const mayPrintOldRun = ({ prints, files }: Segment): boolean =>
  prints === "file-or-words" ||
  (prints === "file" && (files.length === 0 || !files.every((file) => SOURCE_FILE.test(file))));

/** Whether the run opens or closes the output, as its segment does the command, and leaves room for the file. */
function standsOnOwnSide(lines: Lines, run: LineRange, before: Segment[], after: Segment[]): boolean {
  const opens = !before.some(speaks) && hasAtMost(lines, { from: 0, to: run.from }, before.length);
  const closes = !after.some(speaks) && hasAtMost(lines, { from: run.to, to: lines.count }, after.length);
  const isAllThereIs =
    hasAtMost(lines, { from: 0, to: run.from }, 0) && hasAtMost(lines, { from: run.to, to: lines.count }, 0);
  return (opens || closes) && !isAllThereIs;
}

/** Blank lines do not count. */
function hasAtMost(lines: Lines, { from, to }: LineRange, count: number): boolean {
  let found = 0;
  for (let line = from; line < to && found <= count; line++) if (lines.indent(line) >= 0) found++;
  return found <= count;
}

function findRuns(lines: Lines, { start, startsOnce, end }: RunFormat): LineRange[] {
  const runs: LineRange[] = [];
  let from: number | undefined;
  for (let line = 0; line < lines.count; line++) {
    if (lines.indent(line) < 0) continue;
    const text = lines.text(line);
    if ((from === undefined || startsOnce) && start.test(text)) from = line;
    if (!end.test(text)) continue;
    const previous = runs.at(-1);
    if (from !== undefined) runs.push({ from: bannerStart(lines, from), to: line + 1 });
    // A summary can have several lines, and each of them would do as an end.
    else if (previous && line - previous.to <= 1 && hasAtMost(lines, { from: previous.to, to: line }, 0))
      previous.to = line + 1;
    from = undefined;
  }
  return runs;
}

function bannerStart(lines: Lines, start: number): number {
  let from = start;
  for (let line = start - 1; line >= Math.max(0, start - MAX_BANNER_LINES); line--) {
    if (!SCRIPT_BANNER.test(lines.text(line))) break;
    if (lines.indent(line) >= 0) from = line;
  }
  return from;
}
