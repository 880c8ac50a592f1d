import { anyOf, defineProgress } from "../shapes.ts";

export const gitTransfer = defineProgress({
  name: "git-transfer",
  version: 1,
  cues: [" objects: ", " deltas: ", "Updating files: "],
  reason: "transfer progress",
  progress: anyOf(
    /(?:remote: )?(?:(?:Enumerating|Counting|Compressing|Receiving|Writing|Unpacking) objects|Resolving deltas|Updating files): +\d/,
    /(?:remote: )?Total \d+ \(delta \d+\), reused /,
    /Delta compression using up to /,
  ),
});

/** lint-staged, pre-commit and hk. */
export const gitHooks = defineProgress({
  name: "git-hooks",
  version: 1,
  cues: ["[STARTED] ", "[COMPLETED] ", ".....Passed", ".....(no files", " file – ", " files – "],
  reason: "hook progress",
  progress: anyOf(
    // The line that names the backup's stash is how the user gets their changes back.
    /\[(?:STARTED|COMPLETED)\] (?!Backed up|Reverting)/,
    /\[SKIPPED\] .* — no files$/,
    /\S[^.]{0,80}\.{3,}(?:Passed|\(no files to check\)Skipped)$/,
    /(?: {2}[\w-]+ – )?\d+ files? – .* – /,
  ),
});
