import type { Dialect } from "../dialects/dialect.ts";
import { DIALECTS } from "../dialects/index.ts";
import { exitCodeOf, fieldsOf, isObject } from "../read/json.ts";
import type { Exit } from "../read/terminals.ts";
import type { FinalStatus, Update } from "../read/update.ts";
import type { Outcome } from "../types.ts";

/** How a call ended. Its status and its exit codes can arrive in any order, in any number of frames. */
export class Ending {
  private status: FinalStatus | undefined;
  private terminalExit: number | undefined;
  private structuredExit: number | undefined;
  private embeddedExit: number | undefined;
  private hasTerminalExited = false;
  private isTurnCancelled = false;

  /** @param shownExit How the protocol's own terminals that the call shows have ended. */
  constructor(private readonly shownExit: () => Exit | undefined) {}

  get exitCode(): number | undefined {
    return this.shownExit()?.code ?? this.terminalExit ?? this.structuredExit ?? this.embeddedExit;
  }

  /** Whether both a final status and an exit have come. */
  get isComplete(): boolean {
    return this.status !== undefined && this.hasExited;
  }

  get hasFinalStatus(): boolean {
    return this.status !== undefined;
  }

  get outcome(): Outcome {
    const { status, exitCode } = this;
    if (status === "cancelled" || (!status && this.isTurnCancelled)) return "cancelled";
    if (status === "failed" || this.shownExit()?.wasSignalled) return "failure";
    if (exitCode !== undefined) return exitCode === 0 ? "success" : "failure";
    return status || this.hasExited ? "unknown" : "running";
  }

  apply(update: Update, dialect: Dialect | undefined, embeddedExit: number | undefined): void {
    // A later `completed` does not undo a failure or a cancellation.
    if (!this.status || this.status === "completed") this.status = update.finalStatus ?? this.status;
    this.hasTerminalExited ||= isObject(update.meta.terminal_exit);
    this.terminalExit = exitCodeOf(fieldsOf(update.meta.terminal_exit).exit_code) ?? this.terminalExit;
    this.structuredExit = structuredExit(update, dialect) ?? this.structuredExit;
    this.embeddedExit = embeddedExit ?? this.embeddedExit;
  }

  /** The client cancelled the turn. A final status from the agent still has the last word. */
  cancelTurn(): void {
    this.isTurnCancelled = true;
  }

  private get hasExited(): boolean {
    return this.hasTerminalExited || this.exitCode !== undefined || this.shownExit() !== undefined;
  }
}

/** The agent's own field first. No field means two things, so an unknown agent may use any other's. */
function structuredExit(update: Update, own: Dialect | undefined): number | undefined {
  for (const dialect of [own, ...DIALECTS]) {
    const code = exitCodeOf(dialect?.exitCode?.(update));
    if (code !== undefined) return code;
  }
  return exitCodeOf(update.rawOutput.exitCode);
}
