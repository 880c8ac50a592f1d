import type { Lines } from "../../lines/lines.ts";
import type { Hoist } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import type { LineRange } from "../../model/types.ts";
import { all, runsOf } from "../shapes.ts";
import { byFile, byFolder } from "./groups.ts";

/** A path, after a drive or git revision if there is one. It has a letter, so that a time of day is none. */
const PATH = String.raw`(?:[\w./-]{1,80}:(?=[\w.\\/]))??(?![\d.T-]+:)(?=[^\s:./\\]*[./\\])[\w.~/\\@][^\s:]*`;
const NUMBERED_HIT = new RegExp(String.raw`^(?![\d.T-]+:\d+:)(${PATH}):\d+:`);
const BARE_HIT = /^((?![\d.T-]+:)(?=[^\s:./\\]*[./\\])[\w.~/\\@][^\s:]*):(?!\d+:|\/\/)/;
const HIT_NUMBER = /:\d+:/y;
const CONTEXT_NUMBER = /-\d+-/y;

/** Each line's file. A context line (`path-12-`) counts only for a file that has a hit, since names hold `-12-` too. */
function filesOf(lines: Lines, isCandidate: (line: number) => boolean): (string | undefined)[] {
  const files = new Array<string | undefined>(lines.count);
  const isIn = (line: number, file: string, number: RegExp): boolean => {
    number.lastIndex = lines.start(line) + file.length;
    return number.test(lines.source) && lines.startsWith(line, file);
  };
  let last: string | undefined;
  for (let line = 0; line < lines.count; line++) {
    if (!isCandidate(line)) continue;
    if (last === undefined || !isIn(line, last, HIT_NUMBER)) last = NUMBERED_HIT.exec(lines.whole(line))?.[1];
    files[line] = last;
  }
  const spread = (line: number, file: string | undefined): void => {
    if (file && files[line] !== file && isCandidate(line) && isIn(line, file, CONTEXT_NUMBER)) files[line] = file;
  };
  for (let line = 1; line < lines.count; line++) spread(line, files[line - 1]);
  for (let line = lines.count - 2; line >= 0; line--) spread(line, files[line + 1]);
  return files;
}

/** Groups located lines by file, and those that are left by folder. */
export function* groupByPlace(
  lines: Lines,
  range: LineRange,
  style: Hoist["style"],
  fileOf: (line: number) => string | undefined,
): Iterable<Hoist> {
  let next = range.from;
  const rest = function* (to: number): Iterable<Hoist> {
    for (const run of runsOf({ from: next, to }, (line) => fileOf(line) !== undefined)) {
      yield* byFolder(lines, run, (line) => fileOf(line)?.length ?? 0);
    }
  };
  for (const group of byFile(range, style, fileOf)) {
    yield* rest(group.from);
    yield group;
    next = group.to;
  }
  yield* rest(range.to);
}

export const searchHits: Profile = {
  name: "search-hits",
  version: 1,
  level: "normal",
  onlyRegroups: true,
  cues: [":"],
  *claim({ lines, isUnclaimed, isSearchHit }: ProfileInput): Iterable<Claim> {
    const isCandidate = (line: number): boolean =>
      isSearchHit(line) || (isUnclaimed(line) && lines.prefix(line) === "");
    const files = filesOf(lines, isCandidate);
    const isSeparator = (line: number): boolean =>
      lines.end(line) - lines.start(line) === 2 && isCandidate(line) && lines.whole(line) === "--";
    for (const run of runsOf(all(lines), (line) => files[line] !== undefined || isSeparator(line))) {
      yield* groupByPlace(lines, run, "numbered", (line) => files[line]);
    }
    // Without a number, only the command tells a hit from any other line with a colon.
    const bareFileOf = (line: number): string | undefined =>
      isSearchHit(line) && !files[line] ? BARE_HIT.exec(lines.whole(line))?.[1] : undefined;
    for (const run of runsOf(all(lines), (line) => bareFileOf(line) !== undefined))
      yield* groupByPlace(lines, run, "separated", bareFileOf);
  },
};
