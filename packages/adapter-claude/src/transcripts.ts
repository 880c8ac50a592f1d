import { join, resolve } from "node:path";
import {
  byType,
  type DecodedResult,
  fieldOf,
  PendingCalls,
  type RowReader,
  rowsOf,
  type TokenUsage,
  type TranscriptEvent,
  type Transcripts,
  textContent,
  tokenCount,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { type ClaudeUse, MAX_SHOWN_BYTES } from "./shell.ts";
import { decodeResult } from "./tools.ts";

const EVENTLESS =
  /^(?:summary|attachment|progress|queue-operation|file-history-snapshot|last-prompt|(?:custom|ai)-title|agent-name|pr-link|tag|atis-latch|api-request(?:-\w+)?|call-started|tools-used|cost-state|(?:permission-)?mode)$/;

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
  cwd: z.optional(z.string()),
  toolUseResult: z.optional(z.unknown()),
});

function open(): RowReader {
  const calls = new PendingCalls<Pick<ClaudeUse, "name" | "args">>();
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
    const uses = row.message.content.filter(({ type }) => type === "tool_use");
    for (const { id, name = "", input } of uses) if (id) calls.add(id, { name, args: input });
    return [...uses.map(({ input }) => ({ kind: "call" as const, input })), ...usageOf(row)];
  });

  const user = rowsOf(userRow, ({ message: { content }, timestamp, cwd, toolUseResult }) => {
    const blocks =
      typeof content === "string" ? [] : content.filter((block) => fieldOf(block, "type") === "tool_result");
    const record = blocks.length === 1 ? toolUseResult : undefined;
    const reads = z
      .array(resultBlock)
      .safeParse(blocks)
      .data?.map(({ tool_use_id: id, content: text, is_error }): TranscriptEvent => {
        const asked = calls.take(id);
        const decoded = asked && decode({ ...asked, text, isError: is_error === true, record });
        return { kind: "read", id: `${id} ${timestamp}`, time: timestamp, text, decoded };
      });
    return reads?.length && cwd ? [{ kind: "folder", path: cwd }, ...reads] : reads;
  });

  const system: RowReader = (row) => (fieldOf(row, "subtype") === "compact_boundary" ? [{ kind: "forget" }] : []);

  return byType({ assistant, user, system }, EVENTLESS);
}

/** A subagent's rows lack the record that the worker would have had. This is that of a command that simply ran. */
const USUAL_RECORD = { stderr: "", interrupted: false };

/** Through the worker's own decoders, so that a replay cannot differ from it. */
function decode(call: ClaudeUse): DecodedResult {
  const { result, cut } = decodeResult({ ...call, record: call.record ?? USUAL_RECORD });
  return { result, cut, maxShownBytes: MAX_SHOWN_BYTES };
}

export const transcripts: Transcripts = {
  locations: (home, env) => [resolve(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects")],
  recognises: (row) =>
    typeof fieldOf(row, "type") === "string" &&
    (typeof fieldOf(row, "sessionId") === "string" || typeof fieldOf(row, "leafUuid") === "string"),
  open,
};
