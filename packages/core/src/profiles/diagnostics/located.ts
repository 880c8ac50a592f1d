import type { Lines } from "../../lines/lines.ts";
import { type Claim, type Profile, type ProfileInput, report } from "../../model/profile.ts";
import type { LineRange } from "../../model/types.ts";
import { byFolder } from "../search/groups.ts";
import { groupByPlace } from "../search/search-hits.ts";
import { all, runsOf } from "../shapes.ts";

/** `file:1:2: message` from gcc, go vet, mypy and Ruff, and `file(1,2): message` from tsc. */
const DIAGNOSTIC =
  /^(?<file>(?:[A-Z]:)?[\w.~/\\@][^\s:(]{0,300}\.\w{1,6})(?:(?<colon>:)\d+(?::\d+)?|\(\d+,\d+\))(?:: | (?=error |warning ))\S/;

/** Diagnostics of one line each. */
export const diagnostics: Profile = {
  name: "diagnostics",
  version: 3,
  level: "normal",
  cues: [":", ") "],
  hint: /\.\w{1,6}(?::\d+(?::\d+)?|\(\d+,\d+\))[: ]/,
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const parsed = Array.from({ length: lines.count }, (_, line) =>
      isUnclaimed(line) ? DIAGNOSTIC.exec(lines.text(line))?.groups : undefined,
    );
    for (const run of runsOf(all(lines), (line) => parsed[line] !== undefined)) {
      yield report(run.from, run.to);
      yield* group(lines, run, parsed);
    }
  },
};

function* group(lines: Lines, range: LineRange, parsed: (Record<string, string> | undefined)[]): Iterable<Claim> {
  const isPlain = (line: number): boolean => lines.prefix(line) === "";
  for (const run of runsOf(range, (line) => isPlain(line) && !!parsed[line]?.colon)) {
    yield* groupByPlace(lines, run, "numbered", (line) => parsed[line]?.file);
  }
  // `(1,2)` alone would not read as a place, so tsc's lines keep their file's name.
  for (const run of runsOf(range, (line) => isPlain(line) && !parsed[line]?.colon)) {
    yield* byFolder(lines, run, (line) => parsed[line]?.file?.length ?? 0);
  }
}
