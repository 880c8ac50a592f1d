/** What the plugin module and the worker say to each other. The module runs without Node, so this imports none. */

/** A module and a worker of different versions do not work together, and the settings hook takes over. */
export const PROTOCOL_VERSION = 1;

/** Both sides remember this many agents, and drop the one that has been quiet for longest. */
const REMEMBERED_AGENTS = 8;

/** Set to `PID:FOLDER` by the module that filters in that process, so that hooks and other modules stand down. */
export const OWNER_VARIABLE = "TOF_CLAUDE_MODULE";

interface Call {
  name: string;
  input?: unknown;
  isError: boolean;
}

/** An earlier call that the agent has in its context now. */
export interface ContextEntry {
  id: string;
  /** When its result arrived. Absent for one from before the module was loaded. */
  time?: number | undefined;
  /** Absent where the worker has it from the last request. */
  call?: (Call & { text: string }) | undefined;
}

export interface ResultRequest {
  kind: "result";
  session: string;
  /** Absent for the main conversation. */
  agent?: string | undefined;
  cwd: string;
  callId: string;
  call: Call & { record?: unknown };
  /** The result's text blocks. */
  texts: string[];
  /** Empty where a reference could not be repaired. */
  context: ContextEntry[];
  filtersFailures: boolean;
  /** Installing the plugin from a marketplace is itself the opt-in. */
  isOptedIn: boolean;
}

export interface ResultAnswer {
  /** What the model is to read, block for block. Absent where nothing changes. */
  texts?: string[] | undefined;
  /** The calls that they refer to. */
  targets: string[];
  warning?: string | undefined;
}

export type Request =
  | { kind: "hello" }
  | ResultRequest
  | { kind: "rivals"; cwd: string }
  | { kind: "recover"; cwd: string; input?: unknown }
  | { kind: "end"; session: string; cwd: string };

export interface Answers {
  hello: object;
  result: ResultAnswer;
  /** Whether no other hook or module sees results. */
  rivals: { isAlone: boolean };
  recover: { text: string };
  end: object;
}

/** Moves an entry to the end of the map, and drops the oldest beyond `REMEMBERED_AGENTS`. */
export function rememberAgent<Value>(agents: Map<string, Value>, key: string, value: Value): void {
  agents.delete(key);
  agents.set(key, value);
  const [oldest] = agents.keys();
  if (agents.size > REMEMBERED_AGENTS && oldest !== undefined) agents.delete(oldest);
}

export const agentKey = ({ session, agent }: Pick<ResultRequest, "session" | "agent">): string =>
  `${session} ${agent ?? ""}`;
