import { findCutNotice } from "../../lines/cut-notice.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { estimateTokens } from "../../model/tokens.ts";
import { runsOf } from "../shapes.ts";

/** What the marker for a lost end and the footer cost together, with room for the estimate's error. */
const TOKENS_TO_SAVE = 110;
const TOKENS_OF_MARKER = 14;

/**
 * Pays for the marker that says that a run's end is lost, where no other profile does. The runtime's cut ends at an
 * arbitrary line, so a few more lines without trouble can go below it.
 */
export const besideCut: Profile = {
  name: "beside-cut",
  version: 1,
  level: "normal",
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const secondHalf = { from: findCutNotice(lines)?.broken[0]?.to ?? lines.count, to: lines.count };
    let owed = TOKENS_TO_SAVE;
    for (const run of runsOf(secondHalf, (line) => isUnclaimed(line) && !reportsTrouble(lines.whole(line)))) {
      let [to, saved] = [run.from, -TOKENS_OF_MARKER];
      while (to < run.to && saved < owed) saved += estimateTokens(lines.whole(to++));
      if (saved < TOKENS_OF_MARKER) continue;
      yield omit(run.from, to, "detail", "more lines");
      owed -= saved;
      if (owed <= 0) return;
    }
  },
};
