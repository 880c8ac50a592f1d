import { cut } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";

/** The compiler in group 1, and in group 2 the flags before `-c`. */
const COMPILE = /^((?:\S{0,200}[/-])?(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(?:-\d{1,3})? )(-.{23,2000}? )-c /;

const REASON = "compiler flags that are those of the command before";

/** `make` echoes the same flags for every file. They stay in the first command, and wherever they change. */
export const compilerCommands: Profile = {
  name: "compiler-commands",
  version: 2,
  level: "normal",
  cues: [" -c "],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    let whole: { line: number; start: string } | undefined;
    for (let line = 0; line < lines.count; line++) {
      const match = isUnclaimed(line) ? COMPILE.exec(lines.text(line)) : null;
      if (!match || match[0] !== whole?.start) {
        // The command after a message is whole again, so that its flags are never far to look for.
        whole = match ? { line, start: match[0] } : undefined;
        continue;
      }
      const [, compiler = "", flags = ""] = match;
      const start = lines.textStart(line) + compiler.length;
      yield { ...cut(line, [start, start + flags.length], "formatting", REASON), source: whole.line };
    }
  },
};
