import { join } from "node:path";
import {
  byType,
  type DecodedResult,
  fieldOf,
  PendingCalls,
  type RowReader,
  rowsOf,
  type Transcripts,
  textOf,
  tokenCount,
} from "@tof/adapter-kit";
import type { ToolUse } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { copilotHome } from "./home.ts";
import { decodeResult, MAX_SHOWN_BYTES } from "./tools.ts";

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

type Asked = Pick<ToolUse, "name" | "args">;

function decode(asked: Asked, text: string): DecodedResult {
  // `read_bash` fetches the output of a command in the background.
  const { result, cut } =
    asked.name === "read_bash"
      ? { result: { command: "", stdout: text, exitCode: null, interrupted: true }, cut: undefined }
      : decodeResult({ ...asked, text, isAlone: () => true });
  if (result.interrupted)
    return { result: { ...result, interrupted: false }, outOfReach: "background", maxShownBytes: MAX_SHOWN_BYTES };
  return { result, cut, maxShownBytes: MAX_SHOWN_BYTES };
}

const sessionStart: RowReader = (row) => {
  const path = textOf(fieldOf(fieldOf(row, "data"), "context"), "cwd");
  return path ? [{ kind: "folder", path }] : [];
};

function open(): RowReader {
  const pending = new PendingCalls<Asked>();
  const start = rowsOf(startRow, ({ data: { toolCallId, toolName, arguments: input } }) => {
    pending.add(toolCallId, { name: toolName, args: input });
    return [{ kind: "call", callId: toolCallId, input }];
  });
  const complete = rowsOf(completeRow, ({ id, timestamp: time, data: { toolCallId, result, error } }) => {
    const call = pending.take(toolCallId);
    const decoded = call && result ? decode(call, result.content) : undefined;
    return [{ kind: "read", id, callId: toolCallId, time, text: result?.content ?? error?.message ?? "", decoded }];
  });
  const usage = rowsOf(usageRow, ({ id, timestamp: time, data }) => {
    const { inputTokens, cacheReadTokens: cacheRead, outputTokens: output } = data.usage;
    return [{ kind: "usage", id, time, input: Math.max(0, inputTokens - cacheRead), cacheRead, output }];
  });
  return byType(
    {
      "session.start": sessionStart,
      "tool.execution_start": start,
      "tool.execution_complete": complete,
      "session.usage_record": usage,
      "session.compaction_complete": () => [{ kind: "forget" }],
    },
    EVENTLESS,
  );
}

export const transcripts: Transcripts = {
  locations: (home, env) => [join(copilotHome(home, env), "session-state")],
  recognises: (row) => /^(?:session\.start|tool\.execution_start)$/.test(textOf(row, "type")) && !!fieldOf(row, "data"),
  open,
};
