import { join } from "node:path";
import {
  byType,
  fieldOf,
  type RowReader,
  rowsOf,
  type TranscriptEvent,
  type Transcripts,
  textContent,
  textOf,
  tokenCount,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { opencodeHook } from "./results.ts";

/** Version 1 keeps a row for each part of a message, and version 2 one for each message. */
const queryOf = (table: string, order: string, where: string): string =>
  `SELECT json_object('type', 'opencode-${table}', 'id', id, 'session', session_id, 'time', time_created, 'data', json(data))
   FROM ${table} WHERE json_valid(data) AND ${where} ORDER BY session_id, ${order}`;

const tokens = z.object({
  input: tokenCount,
  output: tokenCount,
  cache: z.object({ read: tokenCount, write: tokenCount }),
});

const state = z.looseObject({
  input: z.optional(z.unknown()),
  output: z.optional(z.string()),
  content: z.optional(z.array(z.unknown())),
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
  input: unknown;
  text: string;
  /** What the plugin would have been handed, so that a replay goes through its own decoder. */
  payload: object;
}

function eventsOf({ id, time, data }: Row, uses: ToolUse[]): TranscriptEvent[] {
  const events = uses.flatMap(({ input, text, payload }, at): TranscriptEvent[] => {
    const event = opencodeHook.decode({ directory: "/", ...payload });
    const shell =
      event?.kind === "result"
        ? { result: event.result, cut: event.cut, maxShownBytes: opencodeHook.maxShownBytes }
        : undefined;
    return [
      { kind: "call", input },
      { kind: "read", id: `${id} ${at}`, time, text, decoded: shell },
    ];
  });
  if (!data.tokens) return events;
  const { input, output, cache } = data.tokens;
  return [...events, { kind: "usage", id, time, input: input + cache.write, cacheRead: cache.read, output }];
}

const part = rowsOf(partRow, (row) => {
  const { tool, state } = row.data;
  if (state?.output === undefined) return eventsOf(row, []);
  const payload = { input: { tool, sessionID: row.session, args: state.input }, output: state };
  return eventsOf(row, [{ input: state.input, text: state.output, payload }]);
});

const message = rowsOf(messageRow, (row) => {
  const uses = row.data.content.flatMap(({ name: tool, state }): ToolUse[] => {
    if (!state?.content) return [];
    const event = { tool, status: state.status, sessionID: row.session, input: state.input, result: state };
    return [{ input: state.input, text: textContent.safeParse(state.content).data ?? "", payload: { event } }];
  });
  return eventsOf(row, uses);
});

function open(): RowReader {
  const read = byType({ "opencode-part": part, "opencode-session_message": message }, /^$/);
  let session: unknown;
  return (row) => {
    const events = read(row);
    if (!events || fieldOf(row, "session") === session) return events;
    session = fieldOf(row, "session");
    return [{ kind: "session" }, ...events];
  };
}

export const transcripts: Transcripts = {
  locations: (home, env) => [join(env.XDG_DATA_HOME || join(home, ".local", "share"), "opencode", "opencode.db")],
  recognises: (row) => textOf(row, "type").startsWith("opencode-"),
  open,
  queries: [
    queryOf("part", "id", "json_extract(data, '$.type') IN ('tool', 'step-finish')"),
    queryOf("session_message", "seq", "type = 'assistant'"),
  ],
};
