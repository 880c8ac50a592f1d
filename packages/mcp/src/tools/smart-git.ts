import * as z from "zod/mini";
import { settingsAt } from "../answer/settings.ts";
import { rawAnswer, wholeView } from "../answer/view.ts";
import { OPERATIONS, readArguments } from "../git/arguments.ts";
import { commit, pull, push } from "../git/changes.ts";
import { GitFailure, gitIn } from "../git/git.ts";
import { diff, log } from "../git/history.ts";
import { status } from "../git/status.ts";
import { defineTool, folderAt, MAY_DESTROY, optionalText } from "../tool.ts";

export const smartGit = defineTool({
  name: "smart_git",
  description: "Git, with short answers. args: refs, paths and common options. commit takes what is staged, or -a.",
  input: {
    operation: z.enum(OPERATIONS),
    args: z.optional(z.union([z.string(), z.array(z.string())])),
    message: optionalText,
    cwd: optionalText,
  },
  annotations: MAY_DESTROY,
  async run({ operation, message, ...input }, call) {
    const cwd = folderAt(input.cwd);
    const [git, args] = [gitIn(call, cwd), readArguments(operation, input.args)];
    try {
      const { text, ran } = await (operation === "commit"
        ? commit(git, args, message)
        : { status, diff, log, push, pull }[operation](git, args, settingsAt(call.host, cwd).config));
      // A machine format is nothing that the agent would have read, so only a diff's saving can be measured.
      return wholeView(call, { raw: operation === "diff" && ran.stdout ? ran.stdout + ran.stderr : text, cwd }, text);
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      return { ...rawAnswer(call, { raw: error.message, cwd }, "no-noise"), isError: true };
    }
  },
});
