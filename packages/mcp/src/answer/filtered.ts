import { classifyCommand, countLines, type Settings } from "@tof/core/internal";
import { type Config, filterResult } from "@tof/pipeline";
import type { Call } from "../call.ts";
import { statusOf } from "../process/run.ts";
import type { ShellRun } from "../process/shell.ts";
import { type Answer, type FilterLevel, RECOVER_TOOL } from "../tool.ts";
import { capped } from "./cap.ts";
import { joinLines, noteOn } from "./view.ts";

/** Of output without end, this much shows what it was. */
const OVERFLOW_BYTES = 8000;
/** The marker, the footer and the status are part of the budget, and cost about as much as this many lines. */
const ADDED_LINES = 8;
/** Output that has few enough lines is still long if they have more characters than this on average. */
const LONG_LINE = 200;

/** A command's output on the same way as a hook's result, with its status. */
export function filteredRun(call: Call, run: ShellRun, asked: FilterLevel, settings?: Partial<Settings>): Answer {
  const { command, cwd, exitCode, stopped } = run;
  const stdout = stopped === "overflow" ? capped(call, run.stdout, OVERFLOW_BYTES) : run.stdout;
  const outcome = filterResult(
    {
      ...call.caller(cwd),
      result: { command, stdout, exitCode, interrupted: !!stopped },
      recoverCommand: RECOVER_TOOL,
      ...(asked === "passthrough" ? { unfiltered: true } : { level: exitCode === 0 ? asked : "normal" }),
      settings: { ...budgetFor(run, asked, call.config(cwd)), ...settings },
    },
    call.services,
  );
  const isReplaced = outcome.kind === "replaced";
  return {
    text: isReplaced ? outcome.text : stdout,
    trailer: joinLines(!isReplaced && noteOn(outcome), statusOf(run)),
    isError: !!stopped,
  };
}

/** Whoever calls these tools asks for bounded output. Whether any line may go for it is the engine's decision. */
function budgetFor({ command, stdout, exitCode }: ShellRun, asked: FilterLevel, config: Config): Partial<Settings> {
  const level = asked ?? classifyCommand(command, config.commands).level ?? config.level;
  const lines = Math.floor(config.maxOutputLines / (level === "aggressive" ? 2 : 1));
  return {
    budgeted: exitCode === 0 && (countLines(stdout) > lines || stdout.length > lines * LONG_LINE),
    maxOutputLines: Math.max(2, lines - ADDED_LINES),
  };
}
