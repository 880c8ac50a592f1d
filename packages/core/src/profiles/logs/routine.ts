import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import { type Claim, keep, type Profile, type ProfileInput } from "../../model/profile.ts";
import { everyLine } from "../../model/runs.ts";
import { mightBeTrouble } from "../../model/text.ts";
import type { LineRange } from "../../model/types.ts";
import { all, isSought, runsOf } from "../shapes.ts";

const TIME = /\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?/;
const REQUEST =
  /\b(?<method>GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) (?<path>\/\S{0,500})(?: HTTP\/[\d.]{1,3}"?)? (?<status>\d{3})\b/;
/** Short, and without a query, which may hold a secret. */
const NAMEABLE = /^[\w /.-]{1,60}$/;
const CLIENT_PORT = /:\d{5}(?= - "[A-Z])/;
/** A request that took a second or more keeps its line. */
const SHORT_DURATION = /(?<= )\d{1,3}(?:\.\d{1,3})? ?ms\b/;
const MAX_LENGTH = 1000;

/** A line that comes less often may be an event, such as a restart. */
const MIN_OCCURRENCES = 5;
const MIN_RUN = 2;

/** What a log keeps saying, such as the answer to a health check. The first and the last such line stay. */
export const routineLines: Profile = {
  name: "routine-lines",
  version: 1,
  level: "normal",
  *claim({ lines, command, isLog, isUnclaimed }: ProfileInput): Iterable<Claim> {
    if (!isLog) return;
    const keys = Array.from({ length: lines.count }, (_, line) =>
      isUnclaimed(line) && !isSought(command, lines.text(line)) ? keyOf(lines, line) : undefined,
    );
    const isRoutine = new Uint8Array(lines.count);
    for (const alike of linesByKey(keys)) {
      if (alike.length < MIN_OCCURRENCES) continue;
      for (const line of alike.slice(1, -1)) isRoutine[line] = 1;
    }
    for (const run of runsOf(all(lines), (line) => isRoutine[line] === 1)) {
      const { from, to } = run;
      // A fold tells exact repeats without any loss.
      if (to - from < MIN_RUN || everyLine(run, (line) => lines.areAlike(line, from - 1))) continue;
      const isOfLineAbove = everyLine(run, (line) => keys[line] === keys[from - 1]);
      if (isOfLineAbove) yield keep(from - 1);
      const what = requestsIn(lines, run) ?? (isOfLineAbove ? "the line above" : "earlier lines");
      yield omit(from, to, "detail", `${what} again at later times`);
    }
  },
};

/** As the marker names them, so that nobody takes them for the failed request above. */
function requestsIn(lines: Lines, { from, to }: LineRange): string | undefined {
  const names = new Set<string>();
  for (let line = from; line < to; line++) {
    const { method, path, status } = REQUEST.exec(lines.whole(line))?.groups ?? {};
    if (!status) return undefined;
    names.add(`${method} ${path} ${status}`);
  }
  const named = [...names].join(" and ");
  return NAMEABLE.test(named) ? named : "earlier successful requests";
}

/** The line without what changes each time. Only a record of one line that reports no trouble has a key. */
function keyOf(lines: Lines, line: number): string | undefined {
  const text = lines.whole(line);
  if (text.length > MAX_LENGTH || mightBeTrouble(text)) return undefined;
  const untimed = text.replace(TIME, "");
  const status = REQUEST.exec(text)?.groups?.status;
  if (status) return Number(status) < 400 ? untimed.replace(CLIENT_PORT, "").replace(SHORT_DURATION, "") : undefined;
  const isContinued = lines.indent(line + 1) > lines.indent(line);
  return isContinued || untimed === text ? undefined : untimed;
}

function linesByKey(keys: readonly (string | undefined)[]): Iterable<number[]> {
  const found = new Map<string, number[]>();
  for (const [line, key] of keys.entries()) {
    if (key === undefined) continue;
    const alike = found.get(key);
    if (alike) alike.push(line);
    else found.set(key, [line]);
  }
  return found.values();
}
