import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { all, anyOf, cutLine, defineProgress, runsOf } from "../shapes.ts";

/** The inner steps of actions/checkout. The one that names the ref is not among them. */
const CHECKOUT_STEP =
  /^##\[group\](?:Getting Git version info|Initializing the repository|Determining repository object format|Disabling automatic garbage collection|(?:Setting up|Removing) auth|Fetching the repository|Determining the checkout info|Removing previously created refs|Cleaning the repository)/;

const CHORE = anyOf(
  /##\[endgroup\]$/,
  /Prepare (?:workflow directory|all required actions)$/,
  /Getting action download info$/,
  /Download (?:action repository|immutable action package) /,
  /\[command\]\S*git(?:\.exe"?)? (?:config|version|submodule foreach|sparse-checkout disable)\b/,
  /Temporarily overriding HOME=/,
  /Copying '[^']*\.gitconfig' to '[^']*_temp/,
  /Removing (?:SSH command configuration|HTTP extra header|includeIf entries|credentials config ')/,
  /(?:includeif\.gitdir:\S+\.path|http\.https:\S+\.extraheader|\/\S{1,300}\/git-credentials-[\da-f-]{36}\.config)$/,
  / \* \[new (?:branch|tag|ref)\] +\S+ +-> \S+$/,
  /Adding repository directory to the temporary git global config/,
  /(?:Received|Sent) \d+ of \d+ \([\d.]+%\), /,
  /(?:Post job cleanup\.|Cleaning up orphan processes)$/,
);

export const githubActions: Profile = {
  name: "github-actions",
  version: 1,
  level: "normal",
  cues: ["##[group]", "##[endgroup]", "Z  * [new "],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isChore = new Uint8Array(lines.count);
    let stepStart: number | undefined;
    for (let line = 0; line < lines.count; line++) {
      const text = lines.text(line);
      if (text.startsWith("##[group]")) stepStart = CHECKOUT_STEP.test(text) ? line : undefined;
      // A step goes only whole: in one that failed, the command above the error matters.
      if (stepStart !== undefined && text === "##[endgroup]") isChore.fill(1, stepStart, line);
      if (text === "##[endgroup]" || /^(?:##\[|fatal: |error: )(?!group)/.test(text)) stepStart = undefined;
      if (lines.prefix(line) !== "" && CHORE.test(text)) isChore[line] = 1;
    }
    const goes = (line: number): boolean =>
      isChore[line] === 1 && isUnclaimed(line) && !reportsTrouble(lines.whole(line));
    for (const { from, to } of runsOf(all(lines), goes)) {
      // A marker of its own would be longer than the line.
      if (to - from === 1 && lines.text(from) === "##[endgroup]")
        yield cutLine(lines, from, "formatting", "the ends of groups");
      else yield omit(from, to, "progress", "runner set-up");
    }
  },
};

/** `gh run view` and `gh run watch` list every step of every job. The jobs stay, and so does any step without a tick. */
export const ghRun = defineProgress({
  name: "gh-run",
  version: 1,
  cues: ["  ✓ Set up job"],
  hint: /\(ID \d+\)\r?\n {2}✓ Set up job/,
  reason: "steps that passed",
  progress: /^ {2}✓ (?!Logged in )\S/,
});
