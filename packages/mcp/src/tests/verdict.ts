import { readRunDoubts, readTestReports } from "@tof/core/internal";
import { bestEffort, withDeadline } from "@tof/pipeline";
import { count } from "../answer/count.ts";
import type { ShellRun } from "../process/shell.ts";
import { type Summary, summarise } from "./summarise.ts";

const PARSE_DEADLINE_MS = 5000;

export interface Verdict {
  /** The answer's first lines. There are none where nothing is known. */
  lines: string[];
  /** Absent where the output must be read, since the cause of a failure or a doubt lies in it. */
  summary?: Summary;
  /** The profiles that read the run. */
  runners: string[];
}

/** `[PASS]` needs totals, exit code 0 from every step, and no sign that a run was cut short, empty or missing. */
export function verdictOn(ran: ShellRun, failedStep: string | undefined, seconds: number): Verdict {
  const read = bestEffort(() =>
    withDeadline(PARSE_DEADLINE_MS, () => {
      const reports = readTestReports(ran.stdout);
      return { reports, ...readRunDoubts(ran.stdout, reports) };
    }),
  );
  if (!read || ran.stopped) return { lines: [], runners: [] };
  const runners = read.reports.flatMap(({ runner }) => (runner === "tap" ? ["tap-success", "tap-failure"] : runner));
  const summary = summarise(read.reports, read.notRun, seconds);
  const hasExitedWell = ran.exitCode === 0;

  if (summary?.failures.length) {
    const heading = `[FAIL] ${count(summary.failures.length, "failure")}:`;
    const reasons = read.reasons.length > 0 ? read.reasons : earlyStopIn(ran.command);
    return { lines: [summary.totals, ...listed(reasons), heading].filter(Boolean), summary, runners };
  }
  // The cause lies outside the tests: a coverage threshold, a crash, or another step of the script.
  if (!hasExitedWell) {
    const lines = summary ? [`[FAIL] The command failed, though ${summary.totals}`, ...listed(read.reasons)] : [];
    return { lines, runners };
  }
  const doubts = [...read.reasons, ...(failedStep ? [failedStep] : [])];
  if (doubts.length > 0) {
    const heading = `[INCOMPLETE] This is no pass, though the exit code is 0${summary ? `: ${summary.totals}` : ""}`;
    return { lines: [heading, ...listed(doubts)], runners };
  }
  return summary ? { lines: [`[PASS] ${summary.totals}`], summary, runners } : { lines: [], runners };
}

/** These runners stop at a failure when asked to, and then count only the tests that ran. */
const STOPS_AT_FAILURE = /--?fail-?fast\b(?!=false)|--stop-on-\w+|--bail\b|\bunittest(?: -\w)* -f\b/;

function earlyStopIn(command: string): string[] {
  const option = STOPS_AT_FAILURE.exec(command.replaceAll("--no-fail-fast", ""))?.[0];
  return option ? [`With \`${option}\`, the totals may leave out tests that never ran`] : [];
}

const listed = (reasons: readonly string[]): string[] => reasons.map((reason) => `- ${reason}`);
