/** What a command produced, as far as the runtime tells it. */
export interface ToolResult {
  /** The command line, or "" when it is not known. A hint and a reason to hold back; never run. */
  command: string;
  /** The text to filter: both streams, unless the runtime really separates them. */
  stdout: string;
  /** Never edited. */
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
