import { readCiPrefix } from "../../lines/prefixes.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";

interface Part {
  label: string;
  hasTimestamps: boolean;
  start: number;
  end: number;
}

/** A query's first column can look just like a runner's timestamp, so those go only from what is known to be a CI log. */
const CI_CUES = ["##[group]", "##[endgroup]", "##[error]", "##[warning]", "##[section]", "\tUNKNOWN STEP\t"];
const FETCHES_CI_LOG = /\bgh (?:run |api )/;

/** Prints the job or task of adjacent lines once, and drops a CI log's timestamps. */
export const prefixes: Profile = {
  name: "prefixes",
  version: 2,
  level: "normal",
  onlyRegroups: true,
  *claim({ lines, command }: ProfileInput): Iterable<Claim> {
    if (!lines.hasPrefixes) return;
    const isCiLog = FETCHES_CI_LOG.test(command.text) || lines.mentions(CI_CUES);
    const partOf = (line: number): Part | undefined => {
      const prefix = lines.prefix(line);
      if (prefix === "") return undefined;
      const [start, ci] = [lines.start(line), readCiPrefix(prefix)];
      // A hit in a saved log is a line of that file, and a hit's path can look like a task's label.
      if (command.searchesFiles && !(ci?.job && ci.number === "" && !ci.job.includes(":"))) return undefined;
      if (ci && !isCiLog) return undefined;
      if (ci)
        return {
          label: ci.job.trimEnd(),
          hasTimestamps: true,
          start: start + ci.number.length,
          end: start + ci.length,
        };
      // BuildKit's prefix holds a time, which differs from line to line.
      if (prefix.startsWith("#")) return undefined;
      return { label: prefix.trimEnd(), hasTimestamps: false, start, end: start + prefix.length };
    };
    for (let from = 0, to = 1; from < lines.count; from = to++) {
      const first = partOf(from);
      if (!first) continue;
      const { label, hasTimestamps } = first;
      const spans = [first.start, first.end];
      // The later lines of a job's warning or error have no timestamp, and belong to it all the same.
      const belongs = (part: Part): boolean => part.label === label && (hasTimestamps || !part.hasTimestamps);
      for (let part = partOf(to); part && belongs(part); part = partOf(++to)) {
        spans.push(part.start, part.end);
      }
      yield { kind: "prefix", from, to, label, hasTimestamps, spans };
    }
  },
};
