/** The part of Claude Code that the module uses. `module.ts` binds it to the real one. */
import type { Block } from "./blocks.ts";

/** One row of a conversation as it stands now. */
export interface Row {
  role: "user" | "assistant";
  text: string;
  toolUses: { tool_use_id: string; tool: string; input: unknown }[];
  toolResults?: RowResult[];
  /** In a compaction, a row that has one stays as Claude Code has it, whatever its other fields say. */
  handle?: string;
}

export interface RowResult {
  tool_use_id: string;
  text: string;
  isError: boolean;
}

export interface Compaction {
  /** `precompute` asks ahead of time, and changes nothing yet. */
  trigger: "auto" | "manual" | "plugin" | "precompute";
  agentId?: string;
  /** The text after `/compact`. */
  instructions?: string;
  messages: readonly Row[];
}

export interface Launch {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
}

/** A child process that is held on both pipes. */
export interface Child {
  send(text: string): Promise<void>;
  /** The next piece of its output, or `undefined` once it has ended. */
  read(): Promise<string | undefined>;
  close(): Promise<void>;
}

export interface Runtime {
  /** The plugin's folder. */
  root: string;
  session(): Promise<string>;
  cwd(): Promise<string>;
  /** The variables that a settings hook gets, `CLAUDE_PID` among them. */
  hookEnv(): Promise<Record<string, string>>;
  /** An agent's newest rows, oldest first. In the terminal, those that a compaction has summarised are still among them. */
  rows(agent: string | undefined, count: number): Promise<Row[]>;
  /** The blocks of each message in an agent's next request, back to the 4,096th. */
  request(agent: string | undefined): Promise<Block[][]>;
  /** The main conversation's size, and the size at which it is compacted. */
  usage(): Promise<{ contextTokens: number; thresholdTokens: number }>;
  /** The size of a subagent's last request. */
  tokensOfAgent(agent: string): Promise<number | undefined>;
  startCompaction(isInteractive: boolean): Promise<void>;
  /** The names of the main agent's tools. */
  tools(): Promise<string[]>;
  version(): Promise<string>;
  transcript(): Promise<string>;
  owner(): Promise<string | undefined>;
  setOwner(owner: string | undefined): Promise<unknown>;
  /** `undefined` from a version that cannot hold a child. */
  open(launch: Launch): Promise<Child | undefined>;
  /** Runs a child to its end, and gives its output. */
  run(launch: Launch, input: string, timeoutMs: number): Promise<string>;
  after(milliseconds: number, then: () => void): { cancel(): void };
  /** Has the line under the prompt drawn again. */
  redraw(): void;
  tellUser(text: string): void;
}

/** What an install, or the marketplace's build, writes beside the module. */
export interface ModuleSettings {
  /** Ways to start the worker, of which the first that works is used. A relative path starts at the plugin's folder. */
  commands: string[][];
  env: Record<string, string>;
  filtersFailures: boolean;
  /** For the marketplace's plugin, which has no hook, allow rule or configuration from an install beside it. */
  standsAlone: boolean;
}
