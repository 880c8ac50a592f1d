import { classifyCommand, countLines, type Level, type Settings } from "@tof/core";
import { type Config, handle, type Metric } from "@tof/pipeline";
import { type Ran, statusOf } from "../process/run.ts";
import { type Answer, type Call, RUNTIME } from "../tool.ts";
import { capped } from "./cap.ts";
import { settingsAt } from "./settings.ts";
import { RECOVER_TOOL } from "./store.ts";
import { joinLines, rawAnswer } from "./view.ts";

export interface ShellRun extends Ran {
  command: string;
  cwd: string;
}

/** Of output without end, this much shows what it was. */
const OVERFLOW_BYTES = 8000;
/** The marker, the footer and the status are part of the budget, and cost about as much as this many lines. */
const ADDED_LINES = 8;
/** Output that has few enough lines is still cut if they are longer than this on average. */
const LONG_LINE = 200;
const REMEMBERED_COMMANDS = 200;

/** The profiles that last shortened each command, so that running it again unfiltered counts against them. */
const shortenedBy = new Map<string, Metric["profiles"]>();

export function remember(command: string, profiles: Metric["profiles"]): void {
  shortenedBy.set(command, profiles);
  for (const oldest of shortenedBy.keys()) if (shortenedBy.size > REMEMBERED_COMMANDS) shortenedBy.delete(oldest);
}

/** A command's output as it came, with its status. */
export function unfilteredRun(call: Call, run: ShellRun, reason: string): Answer {
  const { command, cwd, stdout, stopped } = run;
  const raw = stopped === "overflow" ? capped(call, { raw: stdout, cwd, command }, OVERFLOW_BYTES) : stdout;
  const answer = { ...rawAnswer(call, { raw, cwd, command }, reason, statusOf(run)), isError: !!stopped };
  const bare = command.replace(/^TOF_DISABLE=\w+ +/, "");
  const profiles = reason === "passthrough" || reason === "disabled" ? shortenedBy.get(bare) : undefined;
  if (!profiles) return answer;
  shortenedBy.delete(bare);
  return { ...answer, measured: { raw, cwd, outcome: "rerun", profiles } };
}

/** A command's output through the engine and its gate, with its status. */
export function filteredRun(call: Call, run: ShellRun, asked: Level | undefined): Answer {
  const { command, cwd, stdout, exitCode, stopped } = run;
  const outcome = handle(
    {
      ...{ runtime: RUNTIME, session: call.session, cwd, optedIn: "safe", skipsMetrics: true },
      result: { command, stdout, exitCode, interrupted: !!stopped },
      recoverCommand: RECOVER_TOOL,
      settings: engineSettings(run, asked, settingsAt(call.host, cwd).config),
    },
    call.host,
  );
  if (outcome.kind === "untouched") return unfilteredRun(call, run, outcome.reason);
  const { text, profiles } = outcome;
  remember(command, profiles);
  const shown = capped(call, { raw: text, cwd, command });
  return { text: joinLines(shown, statusOf(run)), measured: { raw: stdout, cwd, profiles } };
}

function engineSettings(
  { command, stdout, exitCode }: ShellRun,
  asked: Level | undefined,
  config: Config,
): Partial<Settings> {
  const level = asked ?? classifyCommand(command, config.commands).level ?? config.level;
  const lines = Math.floor(config.maxOutputLines / (level === "aggressive" ? 2 : 1));
  const isLong = countLines(stdout) > lines || stdout.length > lines * LONG_LINE;
  return {
    // Here `aggressive` is only a smaller budget, and a failed command gets none.
    level: level === "strict" ? level : "normal",
    budgeted: isLong && exitCode === 0,
    maxOutputLines: Math.max(2, lines - ADDED_LINES),
    commands: Object.fromEntries(Object.entries(config.commands).filter(([, rule]) => rule === "passthrough")),
  };
}
