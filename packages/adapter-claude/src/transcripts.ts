import { join, resolve } from "node:path";
import {
  byType,
  type DecodedResult,
  fieldOf,
  PendingCommands,
  type RowReader,
  rowsOf,
  type TokenUsage,
  type TranscriptEvent,
  type Transcripts,
  textContent,
  tokenCount,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { failedResult } from "./failures.ts";
import { claudeHook } from "./hook.ts";

const EVENTLESS =
  /^(?:summary|system|attachment|progress|queue-operation|file-history-snapshot|last-prompt|(?:custom|ai)-title|agent-name|pr-link|tag|atis-latch|api-request(?:-\w+)?|tools-used|cost-state|(?:permission-)?mode)$/;

const assistantRow = z.object({
  timestamp: z.optional(z.string()),
  message: z.object({
    id: z.optional(z.string()),
    content: z.array(
      z.object({
        type: z.string(),
        id: z.optional(z.string()),
        name: z.optional(z.string()),
        input: z.optional(z.unknown()),
      }),
    ),
    usage: z.nullish(
      z.object({
        input_tokens: tokenCount,
        cache_creation_input_tokens: tokenCount,
        cache_read_input_tokens: tokenCount,
        output_tokens: tokenCount,
      }),
    ),
  }),
});

const resultBlock = z.object({ tool_use_id: z.string(), content: textContent, is_error: z.nullish(z.boolean()) });

const userRow = z.object({
  timestamp: z.optional(z.string()),
  message: z.object({ content: z.union([z.string(), z.array(z.unknown())]) }),
  toolUseResult: z.optional(z.unknown()),
});

function open(): RowReader {
  const commands = new PendingCommands();
  let counted: TokenUsage & { message?: string | undefined } = { input: 0, cacheRead: 0, output: 0 };

  /** Each block of a reply has its own row, which repeats the reply's usage so far. */
  function usageOf({ message: { id, usage }, timestamp }: z.infer<typeof assistantRow>): TranscriptEvent[] {
    if (!usage) return [];
    const before = id !== undefined && id === counted.message ? counted : { input: 0, cacheRead: 0, output: 0 };
    counted = {
      message: id,
      input: Math.max(before.input, usage.input_tokens + usage.cache_creation_input_tokens),
      cacheRead: Math.max(before.cacheRead, usage.cache_read_input_tokens),
      output: Math.max(before.output, usage.output_tokens),
    };
    const [input, cacheRead] = [counted.input - before.input, counted.cacheRead - before.cacheRead];
    const output = counted.output - before.output;
    return [{ kind: "usage", id: `${id} ${timestamp} ${counted.output}`, time: timestamp, input, cacheRead, output }];
  }

  const assistant = rowsOf(assistantRow, (row) => {
    const calls = row.message.content.filter(({ type }) => type === "tool_use");
    for (const { id, name, input } of calls) if (id && name === "Bash") commands.add(id, fieldOf(input, "command"));
    return [...calls.map(({ input }) => ({ kind: "call" as const, input })), ...usageOf(row)];
  });

  const user = rowsOf(userRow, ({ message: { content }, timestamp, toolUseResult }) => {
    const blocks =
      typeof content === "string" ? [] : content.filter((block) => fieldOf(block, "type") === "tool_result");
    return z
      .array(resultBlock)
      .safeParse(blocks)
      .data?.map(({ tool_use_id: id, content: text, is_error }) => {
        const command = commands.take(id);
        const record = blocks.length === 1 ? toolUseResult : undefined;
        const shell =
          command === undefined ? undefined : is_error ? failure(command, text) : success(command, text, record);
        return { kind: "read", id: `${id} ${timestamp}`, time: timestamp, text, decoded: shell };
      });
  });

  return byType({ assistant, user }, EVENTLESS);
}

function failure(command: string, text: string): DecodedResult {
  return { result: failedResult(command, text), maxShownBytes: claudeHook.maxShownBytes, outOfReach: "failed" };
}

/** Through the hook's own decoder, so that a replay cannot differ from it. A subagent's rows may lack the record. */
function success(command: string, text: string, record: unknown): DecodedResult {
  const payload = { session_id: "", hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command } };
  const event = claudeHook.decode({ ...payload, tool_response: record });
  const { result, cut } =
    event?.kind === "result" ? event : { result: { command, stdout: text, exitCode: 0 }, cut: undefined };
  const { maxShownBytes } = claudeHook;
  if (text.startsWith("<persisted-output>"))
    return { result, maxShownBytes, cut: { wouldRead: text, readWhole: (max) => cut?.readWhole(max) } };
  // Nothing can be saved on text that the model did not read.
  return { result: text.includes(result.stdout) ? result : { ...result, stdout: text }, maxShownBytes };
}

export const transcripts: Transcripts = {
  locations: (home, env) => [resolve(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects")],
  recognises: (row) =>
    typeof fieldOf(row, "type") === "string" &&
    (typeof fieldOf(row, "sessionId") === "string" || typeof fieldOf(row, "leafUuid") === "string"),
  open,
};
