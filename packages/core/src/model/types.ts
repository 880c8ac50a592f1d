/** The kinds of result that may be shortened. */
export const RESULT_KINDS = ["shell", "read", "search", "list", "web", "mcp"] as const;
export type ResultKind = (typeof RESULT_KINDS)[number];

/** Answers to edits and writes, subagents' reports and unknown tools always pass through. */
export type ToolKind = ResultKind | "edit" | "write" | "agent" | "other";

/** What the agent asked of a tool other than the shell. */
export interface ToolInput {
  path?: string | undefined;
  /** Of a read: its first line, counted from 1, and how many lines it asked for. */
  offset?: number | undefined;
  limit?: number | undefined;
  pattern?: string | undefined;
  url?: string | undefined;
}

/** What a tool produced, as far as the runtime tells it. */
export interface ToolResult {
  /** The shell, where it is absent. */
  tool?: ToolKind | undefined;
  /** The runtime's own name for the tool. That of an MCP tool may say that it reads files. */
  name?: string | undefined;
  input?: ToolInput | undefined;
  /** A tool other than the shell reported an error. */
  failed?: boolean | undefined;
  /** `false` for a read tool that prints no line numbers, so that a file's own first column is not taken for them. */
  numbered?: boolean | undefined;
  /** The command line, or "" when it is not known. A hint and a reason to hold back; never run. */
  command: string;
  /** The text to filter: both streams, unless the runtime really separates them. */
  stdout: string;
  /** Never edited. At `strict` and `aggressive`, any text in it counts as a sign of failure. */
  stderr?: string;
  /** `null` is unknown, and never counts as success. */
  exitCode: number | null;
  /** Cancelled, timed out or still running. */
  interrupted?: boolean;
}

/** From the most cautious to the least. */
export const LEVELS = ["strict", "normal", "aggressive"] as const;
export type Level = (typeof LEVELS)[number];

/** Lines `from` up to, and not including, `to`, counted from 0. */
export interface LineRange {
  from: number;
  to: number;
}

/** A user's own profile. A pattern matches a whole line, and `*` is its only wildcard. */
export interface Rule {
  name: string;
  /** The words that the command begins with. Without them, the rule holds for every command. */
  command?: string | undefined;
  omit?: readonly string[] | undefined;
  /** Lines that no profile may touch. */
  keep?: readonly string[] | undefined;
}

export interface Settings {
  level: Level;
  /** Larger output is not even parsed. */
  maxInputBytes: number;
  /** The level's own floor applies where these two are absent. */
  minSavingsBytes?: number | undefined;
  minSavingsRatio?: number | undefined;
  /** `false` disables the profile of that name. */
  profiles: Readonly<Record<string, boolean>>;
  /** A level, or passthrough, for commands that begin with the key's words. */
  commands: Readonly<Record<string, Level | "passthrough">>;
  /** `false` lets every result of that kind pass through. */
  tools?: Readonly<Partial<Record<ResultKind, boolean>>> | undefined;
  rules?: readonly Rule[] | undefined;
  testShowPasses: boolean;
  /** How many identical lines in a row make a repeat. */
  dedupThreshold: number;
  /** Applies the budget at `normal` too, for a caller whose reader has asked for bounded output. */
  budgeted?: boolean | undefined;
  /** Under the budget, about how many lines of a log, list or unrecognised output stay. */
  maxOutputLines: number;
}

export const DEFAULT_SETTINGS: Settings = {
  level: "normal",
  maxInputBytes: 8 * 1024 * 1024,
  profiles: {},
  commands: {},
  testShowPasses: false,
  dedupThreshold: 3,
  maxOutputLines: 100,
};
