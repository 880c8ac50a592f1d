import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { all, runsOf } from "../shapes.ts";
import { byFolder } from "./groups.ts";

/** What git and formatters put before a path. Lines are grouped only where that is the same too. */
const LEAD = String.raw`[ MADRU?]{2} |[MAD]\t|\t(?:(?:modified|new file|deleted): +)?| (?:create|delete) mode \d{6} |\[warn\] |Would reformat: `;
const PATH_LINE = new RegExp(
  String.raw`^(?:${LEAD})?(?:[A-Z]:)?(?=\S*[/\\])[\w.~/\\@][^\s:;,=<>|"'{}]{1,500}(?: +[\d.,]+ ?[kKM]?B\b.*)?$`,
);

/** What a bundler prints after each file. */
const SIZE = / [\d.,]+ ?[kKM]?B\b.*/;

export const paths: Profile = {
  name: "paths",
  version: 1,
  level: "normal",
  onlyRegroups: true,
  cues: ["/", "\\"],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isPath = (line: number): boolean => isUnclaimed(line) && PATH_LINE.test(lines.whole(line));
    for (const run of runsOf(all(lines), isPath)) {
      if (run.to - run.from > 1) yield* byFolder(lines, run, (line) => lines.whole(line).replace(SIZE, "").length);
    }
  },
};
