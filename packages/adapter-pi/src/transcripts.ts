import { join } from "node:path";
import {
  byType,
  fieldOf,
  PendingCommands,
  type RowReader,
  rowsOf,
  type Transcripts,
  textContent,
  tokenCount,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { agentDirOf } from "./agent-dir.ts";
import { MAX_SHOWN_BYTES, readResult } from "./results.ts";

const EVENTLESS =
  /^(?:session(?:_info)?|(?:model|thinking_level)_change|compaction|branch_summary|custom(?:_message)?|label)$/;

const entry = { id: z.optional(z.string()), timestamp: z.optional(z.string()) };

const assistantRow = z.object({
  ...entry,
  message: z.object({
    content: z.array(
      z.object({
        type: z.string(),
        id: z.optional(z.string()),
        name: z.optional(z.string()),
        arguments: z.optional(z.unknown()),
      }),
    ),
    usage: z.nullish(
      z.object({ input: tokenCount, output: tokenCount, cacheRead: tokenCount, cacheWrite: tokenCount }),
    ),
  }),
});

const resultRow = z.object({
  ...entry,
  message: z.object({ toolCallId: z.string(), content: textContent, isError: z.optional(z.boolean()) }),
});

function open(): RowReader {
  const commands = new PendingCommands();
  const assistant = rowsOf(assistantRow, ({ id, timestamp: time, message: { content, usage } }) => {
    const calls = content.filter(({ type }) => type === "toolCall");
    for (const call of calls)
      if (call.id && call.name === "bash") commands.add(call.id, fieldOf(call.arguments, "command"));
    const events = calls.map((call) => ({ kind: "call" as const, input: call.arguments }));
    if (!usage) return events;
    const { input, cacheWrite, cacheRead, output } = usage;
    return [...events, { kind: "usage", id: `${id} ${time}`, time, input: input + cacheWrite, cacheRead, output }];
  });
  const result = rowsOf(resultRow, ({ timestamp: time, message: { toolCallId, content: text, isError = false } }) => {
    const command = commands.take(toolCallId);
    const shell =
      command === undefined ? undefined : { ...readResult(command, text, isError), maxShownBytes: MAX_SHOWN_BYTES };
    return [{ kind: "read", id: `${toolCallId} ${time}`, time, text, decoded: shell }];
  });
  const message: RowReader = (row) => {
    const role = fieldOf(fieldOf(row, "message"), "role");
    if (role === "assistant") return assistant(row);
    return role === "toolResult" ? result(row) : typeof role === "string" ? [] : undefined;
  };
  return byType({ message }, EVENTLESS);
}

export const transcripts: Transcripts = {
  locations: (home, env) => [join(agentDirOf(home, env), "sessions")],
  recognises: (row) =>
    fieldOf(row, "type") === "session"
      ? typeof fieldOf(row, "cwd") === "string"
      : fieldOf(row, "type") === "message" && fieldOf(row, "parentId") !== undefined,
  open,
};
