/** What the plugin module and the worker say to each other. The module runs without Node, so this imports none. */

/** A module and a worker of different versions do not work together, and the settings hook takes over. */
export const PROTOCOL_VERSION = 2;

/** Set to `PID:FOLDER` by the module that filters in that process, so that hooks and other modules stand down. */
export const OWNER_VARIABLE = "TOF_CLAUDE_MODULE";

export interface ResultRequest {
  kind: "result";
  session: string;
  cwd: string;
  call: { name: string; args?: unknown; isError: boolean; record?: unknown };
  /** The result's text blocks. */
  texts: string[];
  filtersFailures: boolean;
  /** Installing the plugin from a marketplace is itself the opt-in. */
  isOptedIn: boolean;
}

export interface ResultAnswer {
  /** What the model is to read, block for block. Absent where nothing changes. */
  texts?: string[] | undefined;
  warning?: string | undefined;
}

export type Request =
  | { kind: "hello" }
  | ResultRequest
  | { kind: "recover"; cwd: string; input?: unknown }
  | { kind: "end"; session: string; cwd: string };

export interface Answers {
  hello: object;
  result: ResultAnswer;
  recover: { text: string };
  end: object;
}
