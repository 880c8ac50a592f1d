import type { ResultEvent } from "@tof/adapter-kit/hook";
import type { Entry } from "./entry.ts";

export const SHELL_TOOL = "run_commands";

const EXIT_LINE = /^\[Command exited with code (\d{1,10})\]\n/;

/** The first line of a failed command's text. A command that succeeded may only have printed such words. */
export const exitLineOf = ({ result, success }: Entry): string[] => (!success && EXIT_LINE.exec(result)) || [];

/** A failure without an exit line is a timeout, an abort or a shell that did not start. */
export function shellResult(entry: Entry): ResultEvent["result"] {
  const [exitLine = "", code] = exitLineOf(entry);
  const failure = code === undefined ? null : Number(code);
  const exitCode = entry.success ? 0 : failure;
  return {
    command: entry.query,
    stdout: entry.result.slice(exitLine.length),
    exitCode,
    interrupted: exitCode === null,
  };
}
