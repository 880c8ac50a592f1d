import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { mightBeTrouble } from "../../model/text.ts";

/** At `strict`, these are diagnostics too, though they name no trouble: notes, locations, stack frames. */
const DIAGNOSTIC =
  /\b(?:note|hint|help|notice|expected|received|skip\w*|todo|pass\w*|pending|tests?)\b|:\d+:|^\s*at |[#ℹ] |^1\.\./i;

export const repeatLines: Profile = {
  name: "repeat-lines",
  version: 1,
  level: "strict",
  *claim({ lines, settings, isUnedited }: ProfileInput): Iterable<Claim> {
    for (let first = 0, to = 1; first < lines.count; first = to++) {
      if (!isUnedited(first)) continue;
      while (isUnedited(to) && lines.areAlike(first, to)) to++;
      if (to - first < Math.max(2, settings.dedupThreshold)) continue;
      const text = lines.whole(first);
      if (settings.level === "strict" && (mightBeTrouble(text) || DIAGNOSTIC.test(text))) continue;
      yield { kind: "fold", source: first, from: first + 1, to };
    }
  },
};
