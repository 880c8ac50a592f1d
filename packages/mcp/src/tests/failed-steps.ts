/**
 * `pytest | tail` and `pytest; echo done` exit 0 whatever became of pytest. Bash knows each step's exit code, so a
 * trap notes them, and the command itself runs as it was written.
 */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bestEffort, readRegularFile } from "@tof/pipeline";
import type { Call } from "../call.ts";
import { runShell, type ShellCommand, type ShellRun } from "../process/shell.ts";

/**
 * Before each step and at the end, it notes the exit codes of the pipeline that ended last, and the step before.
 * `"$_"` is the last argument so that it keeps its value, and `2>/dev/null` hides the trap from `set -x`.
 */
const STARTUP = `tof_log=$BASH_ENV.log tof_step=
if [ -n "$TOF_BASH_ENV" ]; then BASH_ENV=$TOF_BASH_ENV; . "$BASH_ENV"; else unset BASH_ENV; fi
unset TOF_BASH_ENV
tof_note() { printf '%s\\t%.200s\\0' "$1" "$tof_step" >>"$tof_log" || :; tof_step=$2; }
trap '{ tof_note "\${PIPESTATUS[*]}" "$BASH_COMMAND" "$_"; } 2>/dev/null' EXIT DEBUG
`;

const MAX_LOG_BYTES = 8 * 1024 * 1024;
/** Exit code 1 is how these say no, or that there was nothing to do. */
const QUESTION = /^(?:\[\[?|\(\(|test|[ef]?grep|rg|which|command|type|hash|pgrep|pkill|kill|rm|mkdir|read|unset) /;

/** Runs a command, and says in plain words which of its steps failed first. Without bash, none is known. */
export async function runNotingSteps(
  call: Call,
  shellCommand: ShellCommand,
): Promise<{ ran: ShellRun; failedStep: string | undefined }> {
  const folder = mkdtempSync(join(tmpdir(), "tof-steps-"));
  const startupFile = join(folder, "startup");
  try {
    writeFileSync(startupFile, STARTUP);
    const ran = await runShell(call, { ...shellCommand, startupFile });
    const log = bestEffort(() => readRegularFile(`${startupFile}.log`, MAX_LOG_BYTES));
    return { ran, failedStep: firstFailureIn(log?.toString() ?? "") };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function firstFailureIn(log: string): string | undefined {
  let previous = "";
  for (const note of log.split("\0").slice(0, -1)) {
    const [codes = "", step = ""] = note.split(/[\t\n]/);
    // Within a pipeline, the codes are still those of the one before.
    if (codes === previous) continue;
    previous = codes;
    const piped = codes.split(" ");
    const last = piped.pop();
    const hidden = piped.find((code) => code !== "0");
    if (hidden) return `The command before \`| ${step}\` exited with code ${hidden}`;
    if (last !== "0" && !(last === "1" && QUESTION.test(step))) return `\`${step}\` exited with code ${last}`;
  }
  return undefined;
}
