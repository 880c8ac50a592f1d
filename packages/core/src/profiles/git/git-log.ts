import { pad } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { spansOf } from "../shapes.ts";

const STAT = /^ \S[^|]* \| +(?:\d+(?: [+-]*)?|Bin\b.*)$/;

/** The padding of `--stat`. Every commit keeps its author, since a reader cannot be sure which one "the one before" is. */
export const gitLog: Profile = {
  name: "git-log",
  version: 2,
  level: "normal",
  cues: [" file changed", " files changed"],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    for (let line = 0; line < lines.count; line++) {
      const text = lines.text(line);
      if (!isUnclaimed(line) || text.length >= 500 || !STAT.test(text)) continue;
      const padding = spansOf(lines, line, /(?<=\S ) +(?=\| )|(?<= \| ) +/g);
      if (padding.length > 0) yield pad(line, padding);
    }
  },
};
