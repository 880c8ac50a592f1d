import type { Settings, ToolInput, ToolKind } from "@tof/core";
import type { Store } from "./stores.ts";

/** What a call asks for, in tof's terms. */
export interface ToolDescription {
  tool: ToolKind;
  /** Of a shell call. */
  command?: string | undefined;
  input?: ToolInput | undefined;
}

/** A tool call and its result. */
export interface ToolResult extends ToolDescription {
  /** The id of the call. */
  id: string;
  text: string;
  /** Unknown if left out, which never counts as success. */
  exitCode?: number | null | undefined;
  failed?: boolean | undefined;
}

/** A call as an SDK has it. */
export interface ToolCall {
  name: string;
  input: unknown;
}

/** What became of one result. It holds no content. */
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
  /** It never throws: what is wrong with a call is for the model to read. */
  execute(input: unknown): string;
}
