import { trim } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { spansOf, trimLine } from "../shapes.ts";

const COMMIT = /^commit [0-9a-f]{40}\b/;
const STAT = /^ \S[^|]* \| +(?:\d+(?: [+-]*)?|Bin\b.*)$/;

export const gitLog: Profile = {
  name: "git-log",
  version: 1,
  level: "normal",
  cues: ["Author: ", " file changed", " files changed"],
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    let author: string | undefined;
    for (let line = 0; line < lines.count; line++) {
      if (!isFree(line)) continue;
      const text = lines.text(line);
      if (
        text.startsWith("Author: ") &&
        (COMMIT.test(lines.text(line - 1)) || lines.text(line - 1).startsWith("Merge: "))
      ) {
        if (text === author && !reportsTrouble(lines.whole(line)))
          yield trimLine(lines, line, "formatting", "an author who is the one before");
        author = text;
      } else if (text.length < 500 && STAT.test(text)) {
        const padding = spansOf(lines, line, /(?<=\S ) +(?=\| )|(?<= \| ) +/g);
        if (padding.length > 0) yield trim(line, padding);
      }
    }
  },
};
