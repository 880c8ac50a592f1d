import type { Lines } from "../../lines/lines.ts";
import { type Claim, type Profile, type ProfileInput, report } from "../../model/profile.ts";
import type { LineRange } from "../../model/types.ts";
import { byFolder } from "../search/groups.ts";
import { groupByPlace } from "../search/search-hits.ts";
import { all, runsOf } from "../shapes.ts";

/** `file:1:2: message` from gcc, go vet, mypy and Ruff, and `file(1,2): message` from tsc. */
const DIAGNOSTIC =
  /^(?<file>(?:[A-Z]:)?[\w.~/\\@][^\s:(]{0,300}\.\w{1,6})(?:(?<colon>:)\d+(?::\d+)?|\(\d+,\d+\))(?:: | (?=error |warning ))(?:(?:error|warning|note) TS\d+: |[A-Z]+\d+ )?(?<message>\S.*)$/;

const MIN_REPEATS = 4;
const MIN_MESSAGE_LENGTH = 25;

/** Diagnostics of one line each. */
export const diagnostics: Profile = {
  name: "diagnostics",
  version: 2,
  level: "normal",
  cues: [":", ") "],
  hint: /\.\w{1,6}(?::\d+(?::\d+)?|\(\d+,\d+\))[: ]/,
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    const parsed = Array.from({ length: lines.count }, (_, line) =>
      isFree(line) ? DIAGNOSTIC.exec(lines.text(line))?.groups : undefined,
    );
    for (const run of runsOf(all(lines), (line) => parsed[line] !== undefined)) {
      yield report(run.from, run.to);
      let next = run.from;
      for (const repeat of repeatsIn(run, (line) => parsed[line]?.message ?? "")) {
        yield* group(lines, { from: next, to: repeat.from }, parsed);
        yield* trimRepeats(lines, repeat, parsed[repeat.from]?.message?.length ?? 0);
        next = repeat.to;
      }
      yield* group(lines, { from: next, to: run.to }, parsed);
    }
  },
};

function* repeatsIn(run: LineRange, messageOf: (line: number) => string): Iterable<LineRange> {
  for (let from = run.from, to = from + 1; from < run.to; from = to++) {
    while (to < run.to && messageOf(to) === messageOf(from)) to++;
    if (to - from >= MIN_REPEATS && messageOf(from).length >= MIN_MESSAGE_LENGTH) yield { from, to };
  }
}

/** The first keeps its message. The others keep their place, and their rule's code if they have one. */
function* trimRepeats(lines: Lines, { from, to }: LineRange, length: number): Iterable<Claim> {
  const spans: number[] = [];
  for (let line = from + 1; line < to; line++) spans.push(lines.end(line) - length - 1, lines.end(line));
  yield {
    kind: "trim",
    from: from + 1,
    to,
    noise: "formatting",
    spans,
    source: from,
    reason: "a message that is the one above",
  };
}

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
