import { trim } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { isClearOfTrouble, spansOf } from "../shapes.ts";

/** The links that the API puts in every user and repository. Any other, such as a download's, may be what was asked for. */
const ROUTINE_LINKS = `avatar followers following gists starred subscriptions organizations repos events received_events
  forks keys collaborators teams hooks issue_events assignees branches tags blobs git_tags git_refs trees statuses
  languages stargazers contributors subscribers subscription commits git_commits comments issue_comment contents
  compare merges archive downloads issues pulls milestones notifications labels releases deployments`;
/** With the comma after it. */
const API_LINK = new RegExp(
  String.raw`"(?:${ROUTINE_LINKS.split(/\s+/).join("|")})_url": ?"https://(?:api\.github|avatars\.githubusercontent)\.com/[^"\\]{0,300}", ?`,
);
/** A comment that no reader sees, in which a bot keeps its encoded state. JSON may have escaped its brackets. */
const BOT_STATE = /(?:<|\\u003c)!-- ?[\w+/=]{200,} ?--(?:>|\\u003e)/;
const BOILERPLATE = new RegExp(`${API_LINK.source}|${BOT_STATE.source}`, "g");

export const githubApi: Profile = {
  name: "github-api",
  version: 2,
  level: "normal",
  cues: ['"https://api.github.com/', '"https://avatars.', "<!--", "u003c!--"],
  *claim({ lines, command, isFree }: ProfileInput): Iterable<Claim> {
    if (/_url\b/.test(command.text)) return;
    for (let line = 0; line < lines.count; line++) {
      if (!isFree(line)) continue;
      const found = spansOf(lines, line, BOILERPLATE);
      const spans = found.filter((_, at) => isClearOfTrouble(lines, found[at & ~1] as number, found[at | 1] as number));
      if (spans.length === 0) continue;
      const isWholeLine = spans.length === 2 && lines.source.slice(spans[0], spans[1]) === lines.whole(line).trim();
      yield trim(
        line,
        isWholeLine ? [lines.start(line), lines.start(line + 1)] : spans,
        "detail",
        "API links and bots' encoded state",
      );
    }
  },
};
