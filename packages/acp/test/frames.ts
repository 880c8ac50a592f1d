/** Written frames, and the fixtures. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

type Fields = Record<string, unknown>;

export const FIXTURES = fileURLToPath(new URL("../../../fixtures/acp", import.meta.url));

export const fixtureNames = (): string[] =>
  ["captured", "written"].flatMap((origin) =>
    readdirSync(join(FIXTURES, origin)).map((file) => `${origin}/${file.replace(".jsonl", "")}`),
  );

export const parseLines = (text: string): unknown[] =>
  text.split("\n").flatMap((line) => (line === "" ? [] : [JSON.parse(line)]));

export const toLines = (frames: unknown[]): string => frames.map((each) => `${JSON.stringify(each)}\n`).join("");

export const loadFrames = (name: string): unknown[] =>
  parseLines(readFileSync(join(FIXTURES, `${name}.jsonl`), "utf8"));

export const frame = (fields: Fields, toolCallId = "c", sessionId = "s"): Fields => ({
  jsonrpc: "2.0",
  method: "session/update",
  params: { sessionId, update: { sessionUpdate: "tool_call_update", toolCallId, ...fields } },
});

export const initialized = (name: string): Fields => ({
  jsonrpc: "2.0",
  id: 0,
  result: { protocolVersion: 1, agentInfo: { name, version: "1" } },
});

export const START = { sessionUpdate: "tool_call", kind: "execute", status: "in_progress" };
export const DONE = { status: "completed" };
export const delta = (data: unknown): Fields => ({ _meta: { terminal_output_delta: { data } } });
export const terminal = (data: unknown): Fields => ({ _meta: { terminal_output: { data } } });
export const exit = (code: unknown): Fields => ({ _meta: { terminal_exit: { exit_code: code } } });
export const final = (rawOutput: unknown, status = "completed"): Fields => ({ status, rawOutput });
export const content = (...texts: unknown[]): Fields => ({
  content: texts.map((text) => ({ type: "content", content: { type: "text", text } })),
});
