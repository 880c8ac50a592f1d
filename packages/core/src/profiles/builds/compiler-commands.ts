import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { indentOf } from "../../model/text.ts";
import { pays } from "../search/groups.ts";
import { all, runsOf } from "../shapes.ts";

const COMPILE = /^(?:\S{0,200}[/-])?(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(?:-\d{1,3})? (?=.*?-c )/;

const MIN_PREFIX_LENGTH = 32;

/** `make` echoes the same flags for every file. They are printed once, above what differs. */
export const compilerCommands: Profile = {
  name: "compiler-commands",
  version: 1,
  level: "normal",
  cues: [" -c "],
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    for (const run of runsOf(all(lines), (line) => isFree(line) && COMPILE.test(lines.whole(line)))) {
      // An indented line below the group would read as one more of it.
      const last = indentOf(lines.whole(run.to)) > 0 ? run.to - 1 : run.to;
      for (let from = run.from, to = from + 1; from < last; from = to++) {
        const prefix = sharedWords(lines.whole(from), lines.whole(to));
        if (prefix.length < MIN_PREFIX_LENGTH) continue;
        while (to < last && lines.startsWith(to, `${prefix} `)) to++;
        if (pays(prefix, to - from)) yield { kind: "hoist", from, to, prefix: `${prefix} `, style: "indented" };
      }
    }
  },
};

function sharedWords(a: string, b: string): string {
  const [words, others] = [a.split(" "), b.split(" ")];
  return words
    .slice(
      0,
      words.findIndex((word, at) => word !== others[at] || at === words.length - 1),
    )
    .join(" ");
}
