import type { Share } from "../../../model/edits.ts";
import { shareMarker } from "../../../model/markers.ts";
import type { Claim, Profile, ProfileInput } from "../../../model/profile.ts";
import { RUNNERS } from "../index.ts";
import { findShared, pays, type Shared } from "./find-shared.ts";
import { isBlank, positions } from "./parts.ts";
import type { LocatedReport } from "./reports.ts";

/** More would take much of the time that a result has. */
const MAX_REPORTS = 1000;

/** Where many tests fail for one reason, the first report stays whole, and later ones keep what is their own. */
export const sameCause: Profile = {
  name: "same-cause",
  version: 1,
  level: "normal",
  cues: ["FAIL", "ERROR", "not ok ", "✖ ", "● ", " failing"],
  *claim({ lines, settings, isUnedited }: ProfileInput): Iterable<Claim> {
    for (const { name, causes } of RUNNERS) {
      if (!causes || settings.profiles[name] === false) continue;
      for (const reports of causes.reportsIn(lines).map((all) => all.slice(0, MAX_REPORTS))) {
        if (reports.length < 2) continue;
        const found = findShared(reports, causes, {
          mayGo: (at, position) => isUnedited(reports[at]?.lines[position] ?? -1),
          isWorthIt: (at, shared) =>
            pays(
              shared.lines.map((position) => reports[at]?.details[position] ?? ""),
              shareMarker(shared),
            ),
        });
        yield* reports.flatMap((report, at) => (found[at] ?? []).flatMap((shared) => editsFor(report, shared)));
      }
    }
  },
};

/** One edit for each run of adjacent lines that go. */
function editsFor({ details, lines }: LocatedReport, shared: Shared): Share[] {
  const { name, what, isRecap } = shared;
  const edits: Share[] = [];
  for (const position of withBlanksBetween(shared.lines, details)) {
    const [line, last] = [lines[position] as number, edits.at(-1)];
    if (last?.to === line) last.to++;
    else
      edits.push({ kind: "share", from: line, to: line + 1, name, what, isRecap, markerLine: edits[0]?.from ?? line });
  }
  return edits;
}

/** Blank lines that only set apart what goes would be left lying about. */
function withBlanksBetween(gone: readonly number[], details: readonly string[]): number[] {
  return gone.flatMap((at, index) => {
    const between = positions(at + 1, gone[index + 1] ?? at);
    const first = between.findIndex((position) => !isBlank(details[position]));
    const last = between.findLastIndex((position) => !isBlank(details[position]));
    return [at, ...between.filter((_, offset) => offset < first || offset > last)];
  });
}
