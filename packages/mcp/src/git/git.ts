import { hasCode } from "@tof/pipeline";
import { joinLines } from "../answer/view.ts";
import type { Call } from "../call.ts";
import { type Ran, run, statusOf } from "../process/run.ts";

/** No prompt, pager or editor. Messages are in English, and the locale that hooks see stays the user's. */
const ENVIRONMENT = {
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  SSH_ASKPASS_REQUIRE: "never",
  GCM_INTERACTIVE: "never",
  GIT_EDITOR: ":",
  GIT_SEQUENCE_EDITOR: ":",
  GIT_PAGER: "cat",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_DIFF_OPTS: undefined,
  LANGUAGE: "en",
};

const CONFIG = ["color.ui=never", "core.quotePath=false", "diff.suppressBlankEmpty=false"].flatMap((setting) => [
  "-c",
  setting,
]);

/** Hooks may run a project's whole checks. */
const TIMEOUT_MS = 600_000;

export class GitFailure extends Error {
  constructor(readonly ran: Ran) {
    super(joinLines(ran.stdout.replaceAll("\0", "\n"), ran.stderr, statusOf(ran)));
  }
}

/** Runs git. A failure is thrown with all that git, its hooks and the remote said. */
export type Git = (...args: string[]) => Promise<Ran>;

export const gitIn =
  (call: Call, cwd: string, timeoutMs = TIMEOUT_MS): Git =>
  async (...args) => {
    const launch = { program: "git", args: [...CONFIG, ...args], cwd, env: ENVIRONMENT, timeoutMs };
    const ran = await run(call, launch).catch((error: unknown) => {
      throw hasCode(error, "ENOENT") ? new Error("git is not installed, or not on the server's PATH.") : error;
    });
    if (ran.exitCode !== 0) throw new GitFailure(ran);
    return ran;
  };

/** A summary, and the output that it was made from. */
export interface GitView {
  text: string;
  ran: Ran;
  /** Git exited 0, and left something that is not done. */
  isError?: boolean;
}

/** Git's output for a question whose failure is an answer too. */
export const ask = (git: Git, ...args: string[]): Promise<string> =>
  git(...args).then(
    ({ stdout }) => stdout.trim(),
    (error: unknown) => {
      // A question that was cut short has no answer.
      if (error instanceof GitFailure && error.ran.exitCode !== null) return "";
      throw error;
    },
  );
