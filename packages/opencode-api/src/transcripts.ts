import { join } from "node:path";
import {
  byType,
  type DecodedResult,
  fieldOf,
  type RowReader,
  rowsOf,
  type TranscriptEvent,
  type Transcripts,
  textContent,
  textOf,
  tokenCount,
} from "@tof/adapter-kit";
import { textOfBlock } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { DEFAULT_LIMITS } from "./limits.ts";
import { isNamedLikeMcp } from "./mcp.ts";
import { decodeResult } from "./tools.ts";

interface Table {
  name: string;
  /** The expression that gives a row's kind, and the kinds that hold events. */
  kind: string;
  kinds: string;
  order: string;
}

/** Version 1 keeps a row for each part of a message, and version 2 one for each message. */
const PARTS: Table = {
  name: "part",
  kind: "json_extract(data, '$.type')",
  kinds: "'tool', 'step-finish', 'compaction'",
  order: "id",
};
const MESSAGES: Table = { name: "session_message", kind: "type", kinds: "'assistant', 'compaction'", order: "seq" };

const queryOf = (runtime: string, { name, kind, kinds, order }: Table): string =>
  `SELECT json_object('type', '${runtime}-${name}', 'kind', ${kind}, 'id', id, 'session', session_id, 'time', time_created, 'data', json(data))
   FROM ${name} WHERE json_valid(data) AND ${kind} IN (${kinds}) ORDER BY session_id, ${order}`;

/** Version 2 has renamed the table. */
const SESSION_TABLES = ["session", "session_v2"];

const folderQueryOf = (runtime: string, table: string): string =>
  `SELECT json_object('type', '${runtime}-folder', 'session', id, 'path', directory) FROM ${table}`;

const tokens = z.object({
  input: tokenCount,
  output: tokenCount,
  cache: z.object({ read: tokenCount, write: tokenCount }),
});

const state = z.object({
  input: z.optional(z.unknown()),
  output: z.optional(z.string()),
  content: z.optional(z.array(z.unknown())),
  metadata: z.optional(z.unknown()),
});

const rowWith = <Data extends z.core.$ZodShape>(data: Data) =>
  z.object({
    id: z.string(),
    session: z.string(),
    time: z.number(),
    data: z.object({ ...data, tokens: z.optional(tokens) }),
  });

const partRow = rowWith({ tool: z.optional(z.string()), state: z.optional(state) });
const messageRow = rowWith({ content: z.array(z.object({ name: z.optional(z.string()), state: z.optional(state) })) });

type Row = Omit<z.infer<typeof partRow>, "data"> & { data: { tokens?: z.infer<typeof tokens> | undefined } };

interface ToolUse {
  name: string;
  state: z.infer<typeof state>;
  /** All that the model read. */
  text: string;
  /** Its first block, without the notes that follow. */
  output: string;
}

function decode({ name, state: { input: args, metadata }, output: text }: ToolUse): DecodedResult {
  const isMcp = isNamedLikeMcp(name);
  const decoded = decodeResult({ name, args, text, metadata, isAlone: true }, isMcp);
  // As in the plugin: the runtime cuts a replacement again, unless it is a command's.
  const isCutAgain = decoded.cut && (decoded.result.tool ?? "shell") !== "shell";
  const maxShownLines = isCutAgain ? DEFAULT_LIMITS.lines - 1 : undefined;
  return { ...decoded, maxShownBytes: DEFAULT_LIMITS.bytes, maxShownLines };
}

function eventsOf({ id, time, data }: Row, uses: ToolUse[]): TranscriptEvent[] {
  const events = uses.flatMap((use, at): TranscriptEvent[] => [
    { kind: "call", callId: `${id} ${at}`, input: use.state.input },
    { kind: "read", id: `${id} ${at}`, callId: `${id} ${at}`, time, text: use.text, decoded: decode(use) },
  ]);
  if (!data.tokens) return events;
  const { input, output, cache } = data.tokens;
  // Both versions record a step's usage once its calls have been answered.
  const usage = { input: input + cache.write, cacheRead: cache.read, output, isLate: true };
  return [...events, { kind: "usage", id, time, ...usage }];
}

const part = rowsOf(partRow, (row) => {
  const { tool: name = "", state } = row.data;
  const output = state?.output;
  return eventsOf(row, state && output !== undefined ? [{ name, state, text: output, output }] : []);
});

const message = rowsOf(messageRow, (row) => {
  const uses = row.data.content.flatMap(({ name = "", state }): ToolUse[] => {
    if (!state?.content) return [];
    const text = textContent.safeParse(state.content).data ?? "";
    return [{ name, state, text, output: textOfBlock(state.content[0]) ?? "" }];
  });
  return eventsOf(row, uses);
});

/** Both versions record a compaction as a row of that type. */
const orCompaction =
  (read: RowReader): RowReader =>
  (row) =>
    fieldOf(row, "kind") === "compaction" ? [{ kind: "forget" }] : read(row);

function open(runtime: string): RowReader {
  const handlers = { [`${runtime}-part`]: orCompaction(part), [`${runtime}-session_message`]: orCompaction(message) };
  const read = byType(handlers, /^$/);
  const folders = new Map<string, string>();
  let session: string | undefined;
  return (row) => {
    if (textOf(row, "type") === `${runtime}-folder`) {
      folders.set(textOf(row, "session"), textOf(row, "path"));
      return [];
    }
    const events = read(row);
    if (!events || textOf(row, "session") === session) return events;
    session = textOf(row, "session");
    const path = folders.get(session);
    return [{ kind: "session" }, ...(path ? [{ kind: "folder" as const, path }] : []), ...events];
  };
}

/** @param runtime Its name, as its folder and its database have it. */
export const transcriptsOf = (runtime: string): Transcripts => ({
  locations: (home, env) => [join(env.XDG_DATA_HOME || join(home, ".local", "share"), runtime, `${runtime}.db`)],
  recognises: (row) => textOf(row, "type").startsWith(`${runtime}-`),
  open: () => open(runtime),
  queries: [
    ...SESSION_TABLES.map((table) => folderQueryOf(runtime, table)),
    queryOf(runtime, PARTS),
    queryOf(runtime, MESSAGES),
  ],
});
