import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import { type Claim, keep, type Profile, type ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import type { LineRange } from "../../model/types.ts";
import { all, anyOf, defineProgress, runsOf } from "../shapes.ts";

const TOOL = "(?:Terraform|OpenTofu)";
const RESOURCE = String.raw`[\w-]+(?:\[[^\]]*\])?(?:\.[\w-]+(?:\[[^\]]*\])?)+`;

const info = {
  name: "terraform",
  version: 1,
  cues: ["Terraform ", "OpenTofu ", ": Refreshing state..."],
  hint: /Initializing the backend|: Refreshing state\.\.\.|will perform the following actions/,
};

/** `Installed hashicorp/aws v5.1.0` stays, and so does `Still reading...`, which shows what is slow. */
const steps = defineProgress({
  ...info,
  reason: "set-up and reading of the state",
  progress: {
    phase: /Initializing (?:the backend|modules|provider plugins[ a-z]*)\.\.\.$/,
    providerLookup: /- (?:Finding|Installing) \S+\/.*\.\.\.$/,
    lockedProvider: /- Reusing previous version of \S+ from the dependency lock file$/,
    builtInProvider: new RegExp(String.raw`- \S+ is built in to ${TOOL}$`),
    refresh: new RegExp(String.raw`${RESOURCE}: Refreshing state\.\.\.(?: \[.*\])?$`),
    dataSource: new RegExp(String.raw`${RESOURCE}: (?:Reading\.\.\.|Read complete after \w+)(?: \[.*\])?$`),
  },
});

/** Each is wrapped to the terminal's width, so it is known by its first words and its last. */
const ADVICE: [begins: RegExp, ends: string][] = [
  [/^You may now begin working with /, "should now work."],
  [/^If you ever set or change modules or backend /, "do so if necessary."],
  [/^\w+ has created a lock file \.terraform\.lock\.hcl /, "in the future."],
  [/^Note: You didn't use the -out option /, 'apply" now.'],
];
const MAX_ADVICE_LINES = 6;

const CHANGES_BEGIN = anyOf(
  new RegExp(`${TOOL} will perform the following actions:`),
  /Note: Objects have changed outside of /,
  /Changes to Outputs:/,
  / {2}# \S+ (?:will be|must be|has) /,
);
const CHANGES_END = /^(?:Plan: \d|─{5})/;

/** `init` and `plan`, of OpenTofu too. A plan is read before it is approved, so its changes get no edit at all. */
export const terraform: Profile = {
  ...info,
  level: "normal",
  *claim(input: ProfileInput): Iterable<Claim> {
    const { lines, isUnclaimed } = input;
    const isChange = new Uint8Array(lines.count);
    for (const { from, to } of changesIn(lines)) isChange.fill(1, from, to);
    for (const { from, to } of runsOf(all(lines), (line) => isChange[line] === 1 && isUnclaimed(line)))
      yield keep(from, to);
    const isOutside = (line: number): boolean => isUnclaimed(line) && !isChange[line];
    yield* steps.claim({ ...input, isUnclaimed: isOutside });
    for (let line = 0; line < lines.count; line++) {
      const end = isOutside(line) ? adviceEnd(lines, line) : undefined;
      if (end !== undefined) yield omit(line, end, "boilerplate", "standard advice");
    }
  },
};

function* changesIn(lines: Lines): Iterable<LineRange> {
  for (let from = 0; from < lines.count; from++) {
    if (!CHANGES_BEGIN.test(lines.text(from))) continue;
    let last = from;
    while (last < lines.count - 1 && !CHANGES_END.test(lines.text(last))) last++;
    yield { from, to: last + 1 };
    from = last;
  }
}

/** The line after the paragraph of advice that begins at `from`, and after the blank line below it. */
function adviceEnd(lines: Lines, from: number): number | undefined {
  const ends = ADVICE.find(([begins]) => begins.test(lines.text(from)))?.[1];
  if (ends === undefined) return undefined;
  const paragraph: string[] = [];
  for (let line = from; line < from + MAX_ADVICE_LINES && lines.text(line) !== ""; line++) {
    paragraph.push(lines.text(line));
    if (reportsTrouble(lines.text(line))) return undefined;
    if (paragraph.join(" ").endsWith(ends))
      return Math.min(lines.count, lines.text(line + 1) === "" ? line + 2 : line + 1);
  }
  return undefined;
}
