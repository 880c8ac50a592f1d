import { cut } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { all, runsOf } from "../shapes.ts";

const NEW_REF = /^( \* \[new (?:branch|tag)\] ) *(\S+) +-> ((?:[^\s/]+\/)?\2)$/;
const MIN_REFS = 6;

/** A fetch names each new branch and tag twice. The local name, which holds the other, stays. */
export const gitRefs: Profile = {
  name: "git-refs",
  version: 1,
  level: "normal",
  cues: [" * [new "],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isRef = (line: number): boolean =>
      isUnclaimed(line) && NEW_REF.test(lines.text(line)) && !reportsTrouble(lines.whole(line));
    for (const { from, to } of runsOf(all(lines), isRef)) {
      for (let line = from; line < to && to - from >= MIN_REFS; line++) {
        const [, lead = "", , local = ""] = NEW_REF.exec(lines.text(line)) ?? [];
        yield cut(
          line,
          [lines.textStart(line) + lead.length, lines.end(line) - local.length],
          "formatting",
          "each ref's name on the remote",
        );
      }
    }
  },
};
