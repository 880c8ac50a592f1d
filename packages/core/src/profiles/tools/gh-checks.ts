import { cut } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { spansOf } from "../shapes.ts";

const TEXT = String.raw`"(?:[^"\\]|\\.){0,400}"`;
const TIME = String.raw`"[\d:TZ-]{20}"`;

/** In `gh run view --json jobs`, with the comma after it. So a job's last step stays, and the list still parses. */
const PASSED_STEP = new RegExp(
  String.raw`\{"completedAt":${TIME},"conclusion":"success","name":${TEXT},"number":\d+,"startedAt":${TIME},"status":"completed"\},`,
  "g",
);

/** In `gh pr view --json statusCheckRollup`. */
const PASSED_CHECK =
  /\{"__typename":"CheckRun","completedAt":"[^"]{20}","conclusion":"(?:SUCCESS|SKIPPED)",[^{}]{1,900}\}/g;
/** Another service's link, as to a preview, may be what was asked for. */
const JOB_URL = String.raw`https://github\.com/[\w.-]+/[\w.-]+/actions/runs/\d+/job/\d+`;
const TIMES_AND_LINK = new RegExp(`"(?:completed|started)At":${TIME},|"detailsUrl":"${JOB_URL}",`, "g");

/** In `gh pr checks`. */
const LINK_OF_PASSED_ROW = new RegExp(String.raw`(?<=\t(?:pass|skipping)\t\w{1,12}\t)${JOB_URL}`, "g");

const ASKS_FOR_DETAILS = /\.(?:steps|startedAt|completedAt|detailsUrl)\b|\bgrep\b|\brg\b/;

/** Of a check or step that passed, `gh` gives as much as of one that failed. Every check's name and outcome stays. */
export const ghChecks: Profile = {
  name: "gh-checks",
  version: 1,
  level: "normal",
  cues: ['"completedAt":"', "/actions/runs/"],
  *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
    if (ASKS_FOR_DETAILS.test(command.text)) return;
    for (let line = 0; line < lines.count; line++) {
      if (!isUnclaimed(line)) continue;
      const steps = spansOf(lines, line, PASSED_STEP);
      const details = [...detailsIn(lines.text(line))].map((offset) => lines.textStart(line) + offset);
      const link = spansOf(lines, line, LINK_OF_PASSED_ROW);
      if (steps.length > 0) yield cut(line, steps, "passing", "the steps that passed, but for each job's last");
      else if (details.length > 0)
        yield cut(line, details, "detail", "the times and links of checks that passed or were skipped");
      else if (link.length > 0) yield cut(line, link, "detail", "the links of checks that passed or were skipped");
    }
  },
};

/** Start and end offsets in turn. */
function* detailsIn(text: string): Iterable<number> {
  for (const check of text.matchAll(PASSED_CHECK)) {
    for (const { index, 0: member } of check[0].matchAll(TIMES_AND_LINK))
      yield* [check.index + index, check.index + index + member.length];
  }
}
