import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { pays } from "../search/groups.ts";
import { anyOf } from "../shapes.ts";

/** The part of a log line's header that neighbours are likely to share: its date, and its time down to the minute. */
const LEAD = anyOf(
  // A level tells a log from a query's rows, whose date is a value like any other.
  /\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:(?=[^|\t]{2,60}\b(?:INFO|DEBUG|TRACE|NOTICE|LOG|info|debug)\b)/,
  /[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:(?=\d\d \S+ \S+: )/,
);

const MIN_LINES = 5;

/** Prints the date and minute of adjacent log lines once. A line that reports trouble keeps its whole time. */
export const logLines: Profile = {
  name: "log-lines",
  version: 3,
  level: "normal",
  onlyRegroups: true,
  cues: [..."012345"].map((digit) => `:${digit}`),
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isPlain = (line: number): boolean =>
      isUnclaimed(line) && lines.prefix(line) === "" && !reportsTrouble(lines.text(line));
    for (let from = 0, to = 1; from < lines.count; from = to++) {
      const prefix = isUnclaimed(from) ? LEAD.exec(lines.text(from))?.[0] : undefined;
      if (prefix === undefined || !isPlain(from)) continue;
      while (lines.startsWith(to, prefix) && isPlain(to)) to++;
      if (to - from >= MIN_LINES && pays(prefix, to - from))
        yield { kind: "hoist", from, to, prefix, style: "indented" };
    }
  },
};
