import { pad } from "../../model/edits.ts";
import { type Claim, type Profile, type ProfileInput, report } from "../../model/profile.ts";
import { all, runsOf, spansOf } from "../shapes.ts";

const ROW = /^ +\d+:\d+ +(?:error|warning) +\S/;
/** All but one space of the padding around the place and severity, and all but two before the rule. */
const PADDING = /^ +(?= \d)|(?<=^ +\d+:\d+ ) +|(?<=^ +\d+:\d+ +(?:error|warning) ) +|(?<=\S {2}) +(?=[\w@/-]+$)/g;

/** The `stylish` format is grouped by file already; its columns are padded. */
export const eslint: Profile = {
  name: "eslint",
  version: 1,
  level: "normal",
  cues: [" error  ", " warning  "],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    for (const { from, to } of runsOf(
      all(lines),
      (line) => isUnclaimed(line) && lines.text(line).length < 1000 && ROW.test(lines.text(line)),
    )) {
      yield report(isUnclaimed(from - 1) ? from - 1 : from, to);
      for (let line = from; line < to; line++) yield pad(line, spansOf(lines, line, PADDING));
    }
  },
};
