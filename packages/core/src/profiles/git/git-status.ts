import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { cutLine } from "../shapes.ts";

/** The advice that is the same in every repository. What to do in a merge or rebase tells its state, and stays. */
const HINT = /^ {2}\(use "git (?:add|add\/rm|restore|checkout --|reset HEAD|rm --cached|push|pull)\b[^"]*" to [^)]*\)$/;

export const gitStatus: Profile = {
  name: "git-status",
  version: 1,
  level: "normal",
  cues: ['  (use "git '],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    for (let line = 0; line < lines.count; line++) {
      if (isUnclaimed(line) && HINT.test(lines.text(line))) yield cutLine(lines, line, "boilerplate", "git's hints");
    }
  },
};
