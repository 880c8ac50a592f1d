/** What the plugin module and the worker say to each other. The module runs without Node, so this imports none. */
import type { NotRetired, Retired } from "@tof/adapter-kit/hook";

/** A module and a worker of different versions do not work together, and the settings hook takes over. */
export const PROTOCOL_VERSION = 2;

/** Set to `PID:FOLDER` by the module that filters in that process, so that hooks and other modules stand down. */
export const OWNER_VARIABLE = "TOF_CLAUDE_MODULE";

/** The conversation and the agent that a request is about. */
export interface Place {
  session: string;
  cwd: string;
  /** Where Claude Code would write the conversation. */
  transcript: string;
  /** The agent's ways to follow a footer. */
  hasShell: boolean;
  hasRecoverTool: boolean;
  /** Installing the plugin from a marketplace is itself the opt-in. */
  isOptedIn: boolean;
}

interface ToolCall {
  name: string;
  args?: unknown;
  isError: boolean;
}

export interface ResultRequest extends Place {
  kind: "result";
  call: ToolCall & { record?: unknown };
  /** The result's text blocks. */
  texts: string[];
  filtersFailures: boolean;
}

export interface ResultAnswer {
  /** What the model is to read, block for block. Absent where nothing changes. */
  texts?: string[] | undefined;
  warning?: string | undefined;
  /** Estimates of what the model would have read without tof, and of what it reads. */
  tokens: { without: number; read: number };
}

/** An earlier result, as the model has it. */
export interface ListedResult extends ToolCall {
  text: string;
  isAnswered: boolean;
  mustStay: boolean;
}

export interface RetireRequest extends Place {
  kind: "retire";
  results: ListedResult[];
  contextTokens: number;
  thresholdTokens: number;
  leastShareFreed?: number | undefined;
  /** It only asks whether enough would be freed. Nothing is stored or counted. */
  isTrial: boolean;
}

export type Request =
  | { kind: "hello" }
  | ResultRequest
  | ({ kind: "may-retire" } & Place)
  | RetireRequest
  | { kind: "resumed"; session: string; handles: string[] }
  | { kind: "recover"; cwd: string; input?: unknown }
  | { kind: "end"; session: string; cwd: string };

export interface Answers {
  hello: object;
  result: ResultAnswer;
  "may-retire": { mayRetire: boolean };
  retire: Retired | NotRetired;
  resumed: object;
  recover: { text: string };
  end: object;
}
