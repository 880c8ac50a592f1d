import { join } from "node:path";
import {
  byType,
  type DecodedResult,
  fieldOf,
  PendingCommands,
  type RowReader,
  rowsOf,
  type Transcripts,
  textOf,
  tokenCount,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { copilotHome } from "./home.ts";
import { MAX_SHOWN_BYTES, readResult } from "./hook.ts";

const EVENTLESS = /^(?:(?:session|user|system|assistant|tool|hook|permission|subagent|skill)\.\w+|abort)$/;

const eventWith = <Data extends z.core.$ZodShape>(data: Data) =>
  z.object({ id: z.string(), timestamp: z.optional(z.string()), data: z.object(data) });

const startRow = eventWith({ toolCallId: z.string(), toolName: z.string(), arguments: z.optional(z.unknown()) });

const completeRow = eventWith({
  toolCallId: z.string(),
  result: z.nullish(z.object({ content: z.string() })),
  error: z.nullish(z.object({ message: z.string() })),
});

const usageRow = eventWith({
  usage: z.object({ inputTokens: tokenCount, outputTokens: tokenCount, cacheReadTokens: tokenCount }),
});

/** Without an exit line, or read later through `read_bash`, a result is one that the hook leaves alone. */
function shellResult(command: string, text: string): DecodedResult {
  const read = command === "" ? undefined : readResult(command, text);
  const unfinished = { result: { command, stdout: text, exitCode: null }, outOfReach: "background" as const };
  return { ...(read ?? unfinished), maxShownBytes: MAX_SHOWN_BYTES };
}

function open(): RowReader {
  const commands = new PendingCommands();
  const start = rowsOf(startRow, ({ data: { toolCallId, toolName, arguments: input } }) => {
    if (toolName === "bash" || toolName === "read_bash") commands.add(toolCallId, fieldOf(input, "command"));
    return [{ kind: "call", input }];
  });
  const complete = rowsOf(completeRow, ({ id, timestamp: time, data: { toolCallId, result, error } }) => {
    const command = commands.take(toolCallId);
    const shell = command !== undefined && result ? shellResult(command, result.content) : undefined;
    return [{ kind: "read", id, time, text: result?.content ?? error?.message ?? "", decoded: shell }];
  });
  const usage = rowsOf(usageRow, ({ id, timestamp: time, data }) => {
    const { inputTokens, cacheReadTokens: cacheRead, outputTokens: output } = data.usage;
    return [{ kind: "usage", id, time, input: Math.max(0, inputTokens - cacheRead), cacheRead, output }];
  });
  return byType(
    { "tool.execution_start": start, "tool.execution_complete": complete, "session.usage_record": usage },
    EVENTLESS,
  );
}

export const transcripts: Transcripts = {
  locations: (home, env) => [join(copilotHome(home, env), "session-state")],
  recognises: (row) => /^(?:session\.start|tool\.execution_start)$/.test(textOf(row, "type")) && !!fieldOf(row, "data"),
  open,
};
