import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { anyOf, runsOf } from "../shapes.ts";

const OPENING = /^(?:Creating|Using existing) test database for alias /;
const STEP = anyOf(
  /(?:Operations to perform|Synchronizing apps without migrations|Running migrations):$/,
  / {2}(?:Synchronize unmigrated apps|Apply all migrations): /,
  / {2,4}(?:Creating tables\.\.\.|Creating table \w+|Running deferred SQL\.\.\.|No migrations to apply\.)$/,
  / {2}Applying [\w.]+\.\.\. OK$/,
);
/** A migration's own output may come between the steps, so only these show that the set-up is over. */
const END = /^(?:System check identified|Ran \d+ tests? in |Destroying test database|Traceback )|\) \.\.\. /;

/** Before the tests, Django migrates a database that it then throws away. A real migration's lines stay. */
export const django: Profile = {
  name: "django",
  version: 1,
  level: "normal",
  cues: [" test database for alias "],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isStep = (line: number): boolean =>
      isUnclaimed(line) && STEP.test(lines.text(line)) && !reportsTrouble(lines.whole(line));
    for (let from = 0; from < lines.count; from++) {
      if (!OPENING.test(lines.text(from))) continue;
      let to = from + 1;
      while (to < lines.count && lines.streamOf(to) === lines.streamOf(from) && !END.test(lines.text(to))) to++;
      for (const steps of runsOf({ from, to }, isStep)) {
        // The last line of a set-up that was cut off shows how far it came.
        const end = Math.min(steps.to, lines.count - 1);
        if (end > steps.from) yield omit(steps.from, end, "progress", "set-up of the test database");
      }
      from = to - 1;
    }
  },
};
