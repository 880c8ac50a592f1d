/** `unknown`: the call has ended, and the agent did not say how the command exited. */
export type Outcome = "running" | "success" | "failure" | "cancelled" | "unknown";

export interface CallId {
  sessionId: string;
  toolCallId: string;
}

interface ShellStream {
  text: string;
  /** Text is missing: it was over the bound, or the agent says that it cut it. */
  truncated: boolean;
}

export interface ShellResult extends CallId {
  command?: string;
  outcome: Outcome;
  /** Absent when unknown. */
  exitCode?: number;
  /** The combined text, unless the agent names the streams. */
  stdout?: ShellStream;
  stderr?: ShellStream;
}

export interface ShellSummary extends CallId {
  outcome: Outcome;
  exitCode?: number;
  truncated: boolean;
  hasOutput: boolean;
  /** The UTF-8 size of the text that the result holds. */
  stdoutBytes: number;
  stderrBytes: number;
}

/** A live view of one call: the same object for each of its frames. */
export interface ShellCall {
  /** Takes time in proportion to the text. */
  result(): ShellResult;
  /** Takes constant time. */
  summary(): ShellSummary;
}
