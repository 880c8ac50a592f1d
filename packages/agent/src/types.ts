import type { Settings, ToolInput, ToolKind } from "@tof/core";
import type { Store } from "./stores.ts";

/** What a call asks for, in tof's terms. */
export interface ToolDescription {
  tool: ToolKind;
  /** The tool's own name. That of an MCP tool may say that it reads files. */
  name?: string | undefined;
  /** Of a shell call: a command line, or a program and its arguments. */
  command?: string | readonly string[] | undefined;
  input?: ToolInput | undefined;
}

/** One text that a tool gave, and how the call ended. */
export interface Output {
  text: string;
  /** What the command wrote to standard error, where that is apart from `text`. It counts as a sign of failure. */
  stderr?: string | undefined;
  /** Unknown if left out, which never counts as success. */
  exitCode?: number | null | undefined;
  failed?: boolean | undefined;
  /** Cancelled, timed out or still running. Such a result passes through. */
  interrupted?: boolean | undefined;
}

/** A tool call and its result. */
export interface ToolResult extends ToolDescription, Output {
  /** The id of the call. */
  id: string;
}

/** A call as an SDK has it. */
export interface ToolCall {
  name: string;
  input: unknown;
}

export interface FilterOptions {
  /** False where the model is not offered the recovery tool. It then gets only edits that lose no text. */
  canRecover?: boolean | undefined;
}

/** What became of one result, recovery or retirement. It holds no content. */
export interface Report {
  kind: string;
  outcome: "replaced" | "observed" | "untouched" | "recovered" | "rerun" | "retired";
  /** Why it was untouched. */
  reason?: string | undefined;
  profiles: string[];
  bytesIn: number;
  bytesOut: number;
}

export interface Options {
  /** The kind of each of your tools, or a function of its input. Common names are known, and the rest pass through. */
  kinds?: Record<string, ToolKind | ((input: Record<string, unknown>) => ToolDescription)>;
  /**
   * Whether your read tools put a number and a tab before each line. By default only numbers that are padded as
   * `cat -n` pads them count, since a table's own first column may count from 1 too.
   */
  numberedReads?: boolean;
  /** As in tof's configuration file. */
  settings?: Partial<Pick<Settings, "level" | "profiles" | "tools" | "rules" | "commands" | "maxInputBytes">> & {
    recovery?: { ttlMinutes?: number; maxSessionBytes?: number };
  };
  /** Where originals are kept: in memory by default. */
  store?: Store;
  /** The name under which the model is offered the recovery tool. */
  recoveryToolName?: string;
  onReport?(report: Report): void;
  /** Gets what a person should know. By default it goes to `process.emitWarning`. */
  onWarning?(message: string): void;
}

export interface RecoveryTool {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: { type: "object"; properties: Record<string, object>; required: string[] };
  /**
   * It never throws: what is wrong with a call is for the model to read.
   * @param history What you give to `filterAll`. Any original in it opens, whatever the store holds.
   */
  execute(input: unknown, history?: readonly ToolResult[]): string;
}

/** A message of your own loop. Any other fields stay as they are. */
export type Message =
  { role: "system" | "user" } | { role: "assistant"; thinking?: unknown } | ({ role: "tool" } & ToolResult);

export interface RetireOptions {
  /** The size of the context, in tokens, above which you would summarise it. */
  budget: number;
  /** The size of the next request, with its system prompt and tools. By default the messages are estimated. */
  contextTokens?: number | undefined;
}

export interface Retirement<Kept> {
  /** The history to keep. If nothing was retired, it is the one that you gave. */
  messages: Kept[];
  /** How many texts became stubs. */
  retired: number;
  /** Why nothing was retired. For any reason but `within-budget`, summarise as you would have. */
  reason?: "within-budget" | "too-little" | "would-not-last" | "store-failed" | "off" | "fault";
  /** One line for a person. */
  note: string;
}
