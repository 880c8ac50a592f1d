import { cut } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { pairsOf } from "../../model/spans.ts";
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
/** A bot's "Fix in…" button, whose link holds the whole comment once more. */
const BOT_BUTTON =
  /(?:<|\\u003c)a href=\\?"[^"]{1,9000}"[\w ="\\]{0,80}(?:><|\\u003e\\u003c)picture.{1,900}?\/picture(?:><|\\u003e\\u003c)\/a(?:>|\\u003e)/;

/** The answer to a reply quotes the code that the thread is about, which the agent has just read. */
const REPLIES = /\bin_reply_to=|\/comments\/\d+\/replies\b/;
const QUOTED_HUNK = /"diff_hunk":"@@ (?:[^"\\]|\\.)*",/;

export const githubApi: Profile = {
  name: "github-api",
  version: 2,
  level: "normal",
  cues: ['"https://api.github.com/', '"https://avatars.', "<!--", "u003c!--", "prefers-color-scheme"],
  *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isReply = REPLIES.test(command.text);
    const kinds = [BOT_STATE, BOT_BUTTON];
    if (!/_url\b/.test(command.text)) kinds.push(API_LINK);
    if (isReply) kinds.push(QUOTED_HUNK);
    const boilerplate = new RegExp(kinds.map(({ source }) => source).join("|"), "g");
    const reason = isReply ? "API links and the code that a reply is about" : "API links and bots' state and buttons";
    const mayGo = ([start, end]: [number, number]): boolean =>
      lines.source.startsWith('"diff_hunk"', start) || isClearOfTrouble(lines, start, end);

    for (let line = 0; line < lines.count; line++) {
      const spans = isUnclaimed(line) ? [...pairsOf(spansOf(lines, line, boilerplate))].filter(mayGo).flat() : [];
      if (spans.length === 0) continue;
      const isWholeLine = spans.length === 2 && lines.source.slice(spans[0], spans[1]) === lines.whole(line).trim();
      yield cut(line, isWholeLine ? [lines.start(line), lines.start(line + 1)] : spans, "detail", reason);
    }
  },
};
