import { pad } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { spansOf } from "../shapes.ts";

const VITEST_RULER = /^⎯{2,}(?:\[\d+\/\d+\]⎯| [A-Z][\w ]+ ⎯+)?$/;
/** All of a run but its first two. */
const VITEST_SURPLUS = /(?<=⎯⎯)⎯+/g;

const PYTEST_RULER = /^(?:_ ){20,}_?$/;
const PYTEST_SURPLUS = /(?<=^_ _ _)(?: _)+/g;

/** Most ruled lines cost next to nothing. Vitest's cost three tokens a character, and pytest's one for each dash. */
export const rulers: Profile = {
  name: "rulers",
  version: 1,
  level: "normal",
  cues: ["⎯⎯⎯", "_ _ _ _ "],
  *claim({ lines, isUnedited }: ProfileInput): Iterable<Claim> {
    for (let line = 0; line < lines.count; line++) {
      const text = isUnedited(line) ? lines.text(line) : "";
      const surplus = VITEST_RULER.test(text) ? VITEST_SURPLUS : PYTEST_RULER.test(text) && PYTEST_SURPLUS;
      const spans = surplus ? spansOf(lines, line, surplus) : [];
      if (spans.length > 0) yield pad(line, spans);
    }
  },
};
