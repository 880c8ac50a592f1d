import { join, resolve } from "node:path";
import {
  byType,
  type DecodedResult,
  fieldOf,
  PendingCalls,
  type RowReader,
  rowsOf,
  type TranscriptEvent,
  type Transcripts,
  textContent,
  thinkingTokens,
  tokenCount,
  type UsageEvent,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { type ClaudeUse, MAX_SHOWN_BYTES } from "./shell.ts";
import { decodeResult } from "./tools.ts";

const EVENTLESS =
  /^(?:summary|attachment|progress|queue-operation|file-history-snapshot|last-prompt|(?:custom|ai)-title|agent-name|pr-link|tag|atis-latch|api-request(?:-\w+)?|call-started|tools-used|cost-state|(?:permission-)?mode)$/;

const assistantRow = z.object({
  cwd: z.optional(z.string()),
  timestamp: z.optional(z.string()),
  message: z.object({
    id: z.optional(z.string()),
    content: z.array(
      z.object({
        type: z.string(),
        id: z.optional(z.string()),
        name: z.optional(z.string()),
        input: z.optional(z.unknown()),
        thinking: z.optional(z.unknown()),
      }),
    ),
    usage: z.nullish(
      z.object({
        input_tokens: tokenCount,
        cache_creation_input_tokens: tokenCount,
        cache_read_input_tokens: tokenCount,
        output_tokens: tokenCount,
        output_tokens_details: z.nullish(z.object({ thinking_tokens: tokenCount })),
      }),
    ),
  }),
});

const resultBlocks = z.array(
  z.object({ tool_use_id: z.string(), content: textContent, is_error: z.nullish(z.boolean()) }),
);

const userRow = z.object({
  timestamp: z.optional(z.string()),
  message: z.object({ content: z.union([z.string(), z.array(z.unknown())]) }),
  cwd: z.optional(z.string()),
  toolUseResult: z.optional(z.unknown()),
});

const boundaryRow = z.object({
  timestamp: z.optional(z.string()),
  uuid: z.optional(z.string()),
  compactMetadata: z.nullish(
    z.object({ preTokens: tokenCount, durationMs: tokenCount, userContext: z.optional(z.unknown()) }),
  ),
});

const boundary = rowsOf(boundaryRow, ({ timestamp: time, uuid, compactMetadata: about }) => [
  {
    kind: "summary",
    id: `${uuid} ${time}`,
    time,
    tokens: about?.preTokens || undefined,
    durationMs: about?.durationMs || undefined,
    hasInstructions: !!about?.userContext,
  },
]);

const NO_USAGE = { input: 0, cacheRead: 0, output: 0, thinking: 0 };

/** Each block of a reply has its own row, which repeats the reply's usage so far. This gives what a row adds. */
function usageReader(): (row: z.infer<typeof assistantRow>) => UsageEvent[] {
  let counted = NO_USAGE;
  let countedId: string | undefined;
  return ({ message: { id, usage, content }, timestamp: time }) => {
    if (!usage) return [];
    const before = id !== undefined && id === countedId ? counted : NO_USAGE;
    countedId = id;
    counted = {
      input: Math.max(before.input, usage.input_tokens + usage.cache_creation_input_tokens),
      cacheRead: Math.max(before.cacheRead, usage.cache_read_input_tokens),
      output: Math.max(before.output, usage.output_tokens),
      thinking: Math.max(before.thinking + thinkingTokens(content), usage.output_tokens_details?.thinking_tokens ?? 0),
    };
    const added = (kind: keyof typeof NO_USAGE): number => counted[kind] - before[kind];
    return [
      {
        kind: "usage",
        id: `${id} ${time} ${counted.output}`,
        time,
        input: added("input"),
        cacheRead: added("cacheRead"),
        output: added("output"),
        thinking: added("thinking"),
        continues: before.input + before.cacheRead > 0,
      },
    ];
  };
}

const folderOf = (cwd: string | undefined): TranscriptEvent[] => (cwd ? [{ kind: "folder", path: cwd }] : []);

function open(): RowReader {
  const calls = new PendingCalls<Pick<ClaudeUse, "name" | "args">>();
  const usageOf = usageReader();
  const answered = new Set<string>();
  // A retirement writes the rows that it keeps once more, between its boundary and the next request.
  let isBehindBoundary = false;
  const isKept = (callId: string): boolean => isBehindBoundary && answered.has(callId);

  const assistant = rowsOf(assistantRow, (row) => {
    const usage = usageOf(row);
    if (usage.some(({ input, cacheRead }) => input + cacheRead > 0)) isBehindBoundary = false;
    const uses = row.message.content.filter(({ type }) => type === "tool_use");
    const asked = uses.map(({ id: callId = "", name = "", input }): TranscriptEvent => {
      calls.add(callId, { name, args: input });
      return { kind: "call", callId, input, isKept: isKept(callId) };
    });
    return [...folderOf(row.cwd), ...usage, ...asked];
  });

  const user = rowsOf(userRow, ({ message: { content }, timestamp: time, cwd, toolUseResult }) => {
    const blocks =
      typeof content === "string" ? [] : content.filter((block) => fieldOf(block, "type") === "tool_result");
    const record = blocks.length === 1 ? toolUseResult : undefined;
    const reads = resultBlocks.safeParse(blocks).data?.map(({ tool_use_id: callId, content: text, is_error }) => {
      const asked = calls.take(callId);
      const decoded = asked && decode({ text, isError: is_error === true, record, ...asked });
      const read = { id: `${callId} ${time}`, callId, time, text, decoded, isKept: isKept(callId) };
      answered.add(callId);
      return { kind: "read" as const, ...read };
    });
    return reads && [...folderOf(cwd), ...reads];
  });

  const system: RowReader = (row) => {
    if (fieldOf(row, "subtype") !== "compact_boundary") return [];
    isBehindBoundary = true;
    return boundary(row);
  };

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
