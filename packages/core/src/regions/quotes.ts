/** The lines of files that a diff or a search quotes, whatever they look like. */

import { hunkEnd, isHunkHeader, isLockfile, readDiffFiles } from "../lines/diffs.ts";
import type { Lines } from "../lines/lines.ts";
import type { CommandFacts } from "../model/command.ts";
import type { Region } from "../model/regions.ts";
import type { LineRange, ToolKind } from "../model/types.ts";

const HUNK_CUES = ["@@ -", "\n<", "\n>", " < ", " > "];
const PATCH_HEADER =
  /^(?:diff -|index [0-9a-f]|--- |\+\+\+ |(?:old|new|new file|deleted file) mode |similarity |rename )/;
const CHANGED_LINE = /^[-+](?!-- PASS)/;
/** A change of a few lines to a lockfile is as short as a marker is vague. */
const MIN_LOCKFILE_LINES = 40;
/** A path or pattern that may have been meant for a lockfile. An exclusion is not. */
const MAY_NAME_LOCKFILE = /^(?!:[!^]|:\(exclude|-)(?:.*[*?]|.*(?<![a-z])lock|.*go\.sum)/i;

const SEARCH_HIT = /^(?:[^\s:]+:|\d+-|\S+?-\d+-|--$)/;
/** What a search tool prints besides hits: paths, counts and blank lines. */
const NO_HIT = /^(?:[^\s:./\\]*[./\\][^\s:]*$|Found \d+ |No (?:files|matches) found|\s*$)/;

/** Lockfiles come first, since they lie within hunks and an earlier region wins. */
export function findDiffs(lines: Lines, command: CommandFacts): Region[] {
  const isForReading = command.segments.some(({ prints }) => prints === "diff");
  if (lines.mentions(["\nGIT binary patch"])) return [{ kind: "contents", from: 0, to: lines.count }];
  const comparesFiles = isForReading || /\bdiff\b/.test(command.text);
  const hunks = lines.mentions(HUNK_CUES) ? findHunks(lines, isForReading, comparesFiles) : [];
  const lockfiles = isForReading && hunks.length > 0 ? findUnaskedLockfiles(lines, command) : [];
  const patches = !isForReading && lines.mentions(["diff --git a/"]) ? readDiffFiles(lines) : [];
  const headers = patches.map(({ header, body }): Region => ({ kind: "contents", from: header, to: body }));
  return [...lockfiles, ...hunks, ...headers, ...(comparesFiles ? findLooseChanges(lines) : [])];
}

function findHunks(lines: Lines, isForReading: boolean, comparesFiles: boolean): Region[] {
  const hunks: Region[] = [];
  for (let line = 0; line < lines.count; line++) {
    if (!isHunkHeader(lines.text(line))) continue;
    const previous = hunks.at(-1);
    let header = line;
    while (header > (previous?.to ?? 0) && PATCH_HEADER.test(lines.text(header - 1))) header--;
    // Test runners show values in hunks too, under no file's name.
    const isOfFile = comparesFiles || header < line || (previous?.to === line && previous.kind === "contents");
    const to = hunkEnd(lines, line);
    hunks.push({ kind: isOfFile ? "contents" : "unattributed", from: isForReading ? line : header, to });
    line = to - 1;
  }
  return hunks;
}

function findUnaskedLockfiles(lines: Lines, { text, segments }: CommandFacts): Region[] {
  const programs = segments.filter(({ prints }) => prints === "diff").flatMap((segment) => segment.programs);
  const files = readDiffFiles(lines);
  if (files.length < 2 || programs.some(({ args }) => args.some((arg) => MAY_NAME_LOCKFILE.test(arg)))) return [];
  return files
    .filter(({ path, body, end }) => isLockfile(path) && end - body >= MIN_LOCKFILE_LINES)
    .filter(({ path }) => !text.includes(path.slice(path.lastIndexOf("/") + 1)))
    .map(({ body, end }) => ({ kind: "lockfile", from: body, to: end }));
}

/** Without its header, as behind `grep` or `tail`, a changed line is known only by its sign. */
function findLooseChanges(lines: Lines): Region[] {
  const isFileName = (line: number): boolean => lines.startsWith(line, "--- ") && lines.startsWith(line + 1, "+++ ");
  const isChange = (line: number): boolean =>
    CHANGED_LINE.test(lines.whole(line)) && !isFileName(line) && !isFileName(line - 1);
  return rangesOf(lines, isChange).map((range) => ({ kind: "contents", ...range }));
}

export function findHits(lines: Lines, tool: ToolKind): LineRange[] {
  if (tool === "search") return rangesOf(lines, (line) => !NO_HIT.test(lines.whole(line)));
  return rangesOf(lines, (line) => SEARCH_HIT.test(lines.whole(line)));
}

function rangesOf(lines: Lines, belongs: (line: number) => boolean): LineRange[] {
  const ranges: LineRange[] = [];
  for (let line = 0; line < lines.count; line++) {
    if (!belongs(line)) continue;
    const last = ranges.at(-1);
    if (last?.to === line) last.to++;
    else ranges.push({ from: line, to: line + 1 });
  }
  return ranges;
}
