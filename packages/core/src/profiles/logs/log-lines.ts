import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { indentOf, reportsTrouble } from "../../model/text.ts";
import { pays } from "../search/groups.ts";
import { anyOf } from "../shapes.ts";

/** The part of a log line's header that neighbours are likely to share: its date, and its time down to the minute. */
const LEAD = anyOf(
  /(?:\{"(?:time|timestamp|ts|@timestamp)":"|time="?|\[)?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:/,
  /[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:/,
  /\[Nest\] \d+ +- [\d/]+, [\d:]+ [AP]M +[A-Z]+ \[\w+\](?= )/,
);

const MIN_LINES = 5;

/** Prints the date and minute of adjacent log lines once. A line that reports trouble keeps its whole time. */
export const logLines: Profile = {
  name: "log-lines",
  version: 1,
  level: "normal",
  cues: [..."012345"].map((digit) => `:${digit}`),
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    const isPlain = (line: number): boolean =>
      isFree(line) && lines.prefix(line) === "" && !reportsTrouble(lines.text(line));
    for (let from = 0, to = 1; from < lines.count; from = to++) {
      const prefix = isFree(from) ? LEAD.exec(lines.text(from))?.[0] : undefined;
      if (prefix === undefined || !isPlain(from)) continue;
      while (lines.startsWith(to, prefix) && isPlain(to)) to++;
      // A line with an indented continuation stays whole, or that would read as one more of the group.
      const end = indentOf(lines.whole(to)) > 0 ? to - 1 : to;
      if (end - from >= MIN_LINES && pays(prefix, end - from))
        yield { kind: "hoist", from, to: end, prefix, style: "indented" };
    }
  },
};
