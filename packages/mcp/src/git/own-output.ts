/** For options that no short answer covers, such as `log -p`: git's own output, filtered like any command's. */
import { filteredRun } from "../answer/filtered.ts";
import { joinLines } from "../answer/view.ts";
import type { Call } from "../call.ts";
import { quoteWord } from "../process/quote.ts";
import type { Answer, FilterLevel } from "../tool.ts";
import type { Arguments, Operation } from "./arguments.ts";
import { conflictsIn } from "./changes.ts";
import { ask, type Git, GitFailure } from "./git.ts";
import { countOption, type GitLimits, MORE_COMMITS } from "./history.ts";

interface Question {
  operation: Operation;
  args: Arguments;
  level: FilterLevel;
  limits: GitLimits;
  cwd: string;
}

export async function ownOutput(call: Call, git: Git, question: Question): Promise<Answer> {
  const { operation, args, level, limits, cwd } = question;
  const isLimited = operation === "log" && countOption(args.options, "max-count") === undefined;
  const words = [operation, ...(isLimited ? [`--max-count=${limits.commits}`] : []), ...args.words];
  // `diff --check` and `--exit-code` answer by their exit code.
  const ran = await git(...words).catch((error: unknown) => {
    if (error instanceof GitFailure) return error.ran;
    throw error;
  });
  const command = ["git", ...words].map(quoteWord).join(" ");
  const answer = filteredRun(call, { ...ran, stdout: ran.stdout + ran.stderr, command, cwd }, level);
  const hasSucceeded = ran.exitCode === 0;
  const conflicts = hasSucceeded && operation === "pull" && (await conflictsIn(git));
  const more = hasSucceeded && isLimited && (await hasMoreCommits(git, args, limits.commits)) && MORE_COMMITS;
  const isFinding = operation === "diff" && ran.stderr === "" && ran.exitCode !== null;
  return {
    text: answer.text,
    trailer: joinLines(more, conflicts, answer.trailer),
    isError: !!conflicts || (!hasSucceeded && !isFinding),
  };
}

async function hasMoreCommits(git: Git, { words, options }: Arguments, shown: number): Promise<boolean> {
  const skipped = shown + (countOption(options, "skip") ?? 0);
  const others = words.filter((word) => !word.startsWith("--skip="));
  return (await ask(git, "log", `--skip=${skipped}`, "--max-count=1", ...others)) !== "";
}
