import { cut } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";

const HEADING = /^std(?:out|err) \| (?=\S+ > )/;
const REASON = "the file and suites that a heading shares with the one before";

/** Vitest heads each `console.log` with its test's whole path. The output stays, and so does the test's own name. */
export const consoleHeadings: Profile = {
  name: "console-headings",
  version: 1,
  level: "normal",
  cues: ["stdout | ", "stderr | "],
  *claim({ lines, isUnedited }: ProfileInput): Iterable<Claim> {
    for (const stream of lines.streams) {
      let previous: { line: number; path: string[] } | undefined;
      for (const line of stream) {
        const lead = HEADING.exec(lines.text(line))?.[0];
        if (lead === undefined) continue;
        const path = lines.text(line).slice(lead.length).split(" > ");
        const shared = path.findIndex((part, at) => at === path.length - 1 || part !== previous?.path[at]);
        if (previous && shared > 0 && isUnedited(line)) {
          const start = lines.textStart(line) + lead.length;
          const end = start + path.slice(0, shared).join(" > ").length + 1;
          yield { ...cut(line, [start, end], "formatting", REASON), source: previous.line };
        }
        // One that is folded away cannot be "the one before" for a reader.
        previous = isUnedited(line) ? { line, path } : undefined;
      }
    }
  },
};
