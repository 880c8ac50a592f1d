import { LRUCache } from "lru-cache";
import { commandLine } from "./common.ts";
import { exitCodeOf, fieldsOf, idOf, isObject, type JsonObject, stringOf } from "./json.ts";

/** What one frame says about a terminal. A field that is absent leaves the terminal as it was. */
export interface TerminalNews {
  sessionId: string | undefined;
  terminalId: string | undefined;
  /** The id now names a new terminal, whatever it named before. */
  isNew?: boolean;
  command?: string | undefined;
  output?: TerminalOutput | undefined;
  exit?: Exit | undefined;
  /** Why a part of the frame could not be read. */
  flaw?: string | undefined;
}

/** How a command ended. The code can be unknown. */
export interface Exit {
  code: number | undefined;
  wasSignalled: boolean;
}

interface TerminalOutput {
  data: string | Uint8Array;
  replaces: boolean;
  truncated: boolean;
}

/** The terminals that a call's `content` shows. */
export function terminalIdsIn(content: unknown): string[] {
  const items = (Array.isArray(content) ? content : [content]).map(fieldsOf);
  return items.flatMap(({ type, terminalId }) => (type === "terminal" ? (idOf(terminalId) ?? []) : []));
}

/** Version 2: a `terminal_update` or a `terminal_output_chunk`. */
export function readTerminalUpdate(sessionId: string | undefined, fields: JsonObject): TerminalNews {
  const id = { sessionId, terminalId: idOf(fields.terminalId) };
  if (fields.sessionUpdate === "terminal_output_chunk") return { ...id, ...readBase64(fields.data, false) };
  const news = { ...id, command: stringOf(fields.command), exit: readExit(fields.exitStatus) };
  if (fields.output === undefined) return news;
  // In version 2, null clears a field.
  return { ...news, ...readBase64(fields.output === null ? "" : fieldsOf(fields.output).data, true) };
}

function readBase64(data: unknown, replaces: boolean): Pick<TerminalNews, "output" | "flaw"> {
  const bytes = typeof data === "string" ? fromBase64(data) : undefined;
  if (bytes) return { output: { data: bytes, replaces, truncated: false } };
  return { output: { data: "", replaces: false, truncated: true }, flaw: "terminal output that is not base64" };
}

function fromBase64(data: string): Uint8Array | undefined {
  try {
    const binary = atob(data);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    return undefined;
  }
}

const readExit = (status: unknown): Exit | undefined =>
  isObject(status) ? { code: exitCodeOf(status.exitCode), wasSignalled: Boolean(stringOf(status.signal)) } : undefined;

/**
 * Version 1: what the client's answer to each request says. The two sides number their requests separately, so
 * an answer of another shape is the agent's own, to a request with the same id.
 */
const ANSWERS = new Map<unknown, (result: JsonObject) => Partial<TerminalNews> | false>([
  ["terminal/create", (result) => "terminalId" in result && { terminalId: idOf(result.terminalId), isNew: true }],
  [
    "terminal/output",
    ({ output, truncated, exitStatus }) =>
      typeof output === "string" && {
        output: { data: output, replaces: true, truncated: truncated === true },
        exit: readExit(exitStatus),
      },
  ],
  ["terminal/wait_for_exit", (result) => ("exitCode" in result || "signal" in result) && { exit: readExit(result) }],
]);

const MAX_WAITING_REQUESTS = 1000;
const MAX_COMMAND_LENGTH = 64 * 1024;

/** Pairs the agent's `terminal/…` requests with the client's answers, which name no session or terminal. */
export class TerminalRequests {
  private readonly waiting = new LRUCache<string, { method: unknown; news: TerminalNews }>({
    max: MAX_WAITING_REQUESTS,
  });

  /** Takes any message, and returns the news that it completes. */
  read({ id, method, params, result }: JsonObject): TerminalNews | undefined {
    if (idOf(id) === undefined) return undefined;
    const key = JSON.stringify(id);
    if (ANSWERS.has(method)) this.remember(key, method, fieldsOf(params));
    const request = this.waiting.get(key);
    const answer = request && isObject(result) && ANSWERS.get(request.method)?.(result);
    if (!answer) return undefined;
    this.waiting.delete(key);
    return { ...request.news, ...answer };
  }

  private remember(key: string, method: unknown, { sessionId, terminalId, command, args }: JsonObject): void {
    const line = commandLine(Array.isArray(args) && args.length > 0 ? [command, ...args] : command) ?? "";
    const news = { sessionId: idOf(sessionId), terminalId: idOf(terminalId) };
    const keepsCommand = line !== "" && line.length <= MAX_COMMAND_LENGTH;
    this.waiting.set(key, { method, news: keepsCommand ? { ...news, command: line } : news });
  }
}
