import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { defineProgress } from "../shapes.ts";

const info = {
  name: "msbuild",
  version: 1,
  cues: ["Determining projects to restore", "Build succeeded.", "Build FAILED."],
};

const steps = defineProgress({
  ...info,
  reason: "build progress",
  progress: {
    restoreStart: / {2}Determining projects to restore\.\.\.$/,
    restored: / {2}Restored \S.*proj \(in [\d.,]+ \w+\)\.$/,
    upToDate: / {2}(?:All|\d+ of \d+) projects are up-to-date for restore\.$/,
  },
});

const VERDICT = /^Build (?:succeeded|FAILED)\.$/;
const DIAGNOSTIC = /: (?:warning|error) [A-Z]+\d+: /;

/** `dotnet build` prints each diagnostic as it comes, and all again below its verdict. The first of each stays. */
export const msbuild: Profile = {
  ...info,
  level: "normal",
  *claim(input: ProfileInput): Iterable<Claim> {
    const { lines, isUnclaimed } = input;
    yield* steps.claim(input);
    const given = new Set<string>();
    let isRecap = false;
    for (let line = 0; line < lines.count; line++) {
      const text = lines.text(line);
      if (VERDICT.test(text)) isRecap = true;
      else if (text.startsWith("Time Elapsed ")) {
        given.clear();
        isRecap = false;
      }
      if (!isUnclaimed(line) || !DIAGNOSTIC.test(text)) continue;
      if (!isRecap) given.add(text);
      else if (given.has(text)) yield omit(line, line + 1, "formatting", "repeats of the messages above");
    }
  },
};
