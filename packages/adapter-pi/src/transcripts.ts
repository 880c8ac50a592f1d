import { join } from "node:path";
import {
  byType,
  fieldOf,
  PendingCalls,
  type RowReader,
  rowsOf,
  type Transcripts,
  textContent,
  thinkingTokens,
  tokenCount,
} from "@tof/adapter-kit";
import type { ToolUse } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { agentDirOf } from "./agent-dir.ts";
import { decodeResult, MAX_SHOWN_BYTES } from "./tools.ts";

const EVENTLESS = /^(?:session_info|(?:model|thinking_level)_change|custom(?:_message)?|label)$/;

const entry = { id: z.optional(z.string()), timestamp: z.optional(z.string()) };

const assistantRow = z.object({
  ...entry,
  message: z.object({
    role: z.string(),
    content: z.array(z.unknown()),
    usage: z.nullish(
      z.object({ input: tokenCount, output: tokenCount, cacheRead: tokenCount, cacheWrite: tokenCount }),
    ),
  }),
});

const callBlock = z.object({ type: z.literal("toolCall"), id: z.string(), name: z.string(), arguments: z.unknown() });

const resultRow = z.object({
  ...entry,
  message: z.object({
    toolCallId: z.string(),
    content: textContent,
    details: z.optional(z.unknown()),
    isError: z.optional(z.boolean()),
  }),
});

const session = rowsOf(z.object({ cwd: z.string() }), ({ cwd }) => [{ kind: "folder", path: cwd }]);

const forget: RowReader = () => [{ kind: "forget" }];

const compaction = rowsOf(z.object({ ...entry, tokensBefore: tokenCount }), ({ id, timestamp: time, tokensBefore }) => [
  { kind: "summary", id: `${id} ${time}`, time, tokens: tokensBefore || undefined },
]);

/** As by a retirement. What takes the old entry's place is no new result. */
const contextEdit = rowsOf(
  z.object({ ...entry, targetId: z.optional(z.string()), replacement: z.nullish(z.object({ content: textContent })) }),
  ({ timestamp: time, targetId: id = "", replacement }) => [
    { kind: "forget" },
    { kind: "read", id, callId: id, time, text: replacement?.content ?? "", isKept: true },
  ],
);

function messageReader(): RowReader {
  const pending = new PendingCalls<Pick<ToolUse, "name" | "args">>();
  const assistant = rowsOf(assistantRow, ({ id, timestamp: time, message }) => {
    const calls = message.content.flatMap((block) => callBlock.safeParse(block).data ?? []);
    for (const call of calls) pending.add(call.id, { name: call.name, args: call.arguments });
    const events = calls.map((call) => ({ kind: "call" as const, callId: call.id, input: call.arguments }));
    if (!message.usage) return events;
    const { input, cacheWrite, cacheRead, output } = message.usage;
    const usage = { input: input + cacheWrite, cacheRead, output, thinking: thinkingTokens(message.content) };
    return [{ kind: "usage", id: `${id} ${time}`, time, ...usage }, ...events];
  });
  const result = rowsOf(resultRow, ({ timestamp: time, message }) => {
    const { toolCallId, content: text, details, isError = false } = message;
    const call = pending.take(toolCallId);
    const decoded = call && {
      ...decodeResult({ ...call, text, details, isError, isAlone: true }),
      maxShownBytes: MAX_SHOWN_BYTES,
    };
    return [{ kind: "read", id: `${toolCallId} ${time}`, callId: toolCallId, time, text, decoded }];
  });
  return (row) => {
    const role = fieldOf(fieldOf(row, "message"), "role");
    if (role === "assistant") return assistant(row);
    if (role === "toolResult") return result(row);
    return typeof role === "string" ? [] : undefined;
  };
}

function open(): RowReader {
  const handlers = {
    session,
    message: messageReader(),
    compaction,
    branch_summary: forget,
    context_edit: contextEdit,
  };
  const read = byType(handlers, EVENTLESS);
  let lastId: unknown;
  // The rows form a tree. One that does not follow the row before it begins another branch.
  return (row) => {
    const events = read(row);
    const parentId = fieldOf(row, "parentId");
    const branches = typeof parentId === "string" && parentId !== lastId;
    lastId = fieldOf(row, "id");
    return events && branches ? [{ kind: "forget" }, ...events] : events;
  };
}

export const transcripts: Transcripts = {
  locations: (home, env) => [join(agentDirOf(home, env), "sessions")],
  recognises: (row) =>
    fieldOf(row, "type") === "session"
      ? typeof fieldOf(row, "cwd") === "string"
      : fieldOf(row, "type") === "message" && fieldOf(row, "parentId") !== undefined,
  open,
};
