import * as z from "zod/mini";
import { rawAnswer, wholeView } from "../answer/view.ts";
import { OPERATIONS, readArguments } from "../git/arguments.ts";
import { add, branch, commit, pull, push } from "../git/changes.ts";
import { GitFailure, gitIn } from "../git/git.ts";
import { diff, limitsAt, log } from "../git/history.ts";
import { ownOutput } from "../git/own-output.ts";
import { status } from "../git/status.ts";
import { defineTool, filterLevel, folderAt, MAY_DESTROY, optionalMilliseconds, optionalText } from "../tool.ts";

const SHORT_ANSWERS = { status, diff, log, add, commit, branch, push, pull };

export const smartGit = defineTool({
  name: "smart_git",
  description:
    "Git, with short answers. args: any of git's, quoted as for a shell. commit takes what is staged, or -a.",
  input: {
    operation: z.enum(OPERATIONS),
    args: z.optional(z.union([z.string(), z.array(z.string())])),
    message: optionalText,
    cwd: optionalText,
    filter_level: filterLevel,
    timeout_ms: optionalMilliseconds,
  },
  annotations: MAY_DESTROY,
  async run({ operation, message, filter_level: level, ...input }, call) {
    const cwd = folderAt(call, input.cwd);
    const git = gitIn(call, cwd, input.timeout_ms);
    const args = readArguments(operation, input.args, operation === "commit" ? message : undefined);
    const limits = limitsAt(level, call.config(cwd));
    if (level === "passthrough" || !args.areKnown) return ownOutput(call, git, { operation, args, level, limits, cwd });
    try {
      const { text, ran, isError } = await SHORT_ANSWERS[operation](git, args, limits);
      // A machine format is nothing that the agent would have read, so only a diff's saving can be measured.
      const raw = operation === "diff" && ran.stdout ? ran.stdout + ran.stderr : text;
      return { ...wholeView(call, { raw, cwd }, text), isError };
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      return { ...rawAnswer(call, { raw: error.message, cwd }), isError: true };
    }
  },
});
