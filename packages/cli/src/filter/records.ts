import { RESULT_KINDS, type ToolResult } from "@tof/core";
import { exceededJsonLimit, messageOf } from "@tof/pipeline";
import * as z from "zod/mini";
import { MAX_LINE_MIB } from "../input/lines.ts";

/** One line of `tof filter --jsonl`. */
export type BatchRecord =
  | { kind: "result"; id: unknown; session: string | undefined; result: ToolResult; mayRefer: boolean }
  | { kind: "forget"; session: string | undefined; ids: "all" | (string | number)[] }
  /** `answer` passes the record's output on, if it has one. */
  | { kind: "refused"; cause: string; answer?: object | undefined };

const TOOL_KINDS = [...RESULT_KINDS, "edit", "write", "agent"] as const;
/** Runtimes whose read tool prints a file as it is. */
const WITHOUT_NUMBERS = ["pi", "copilot"];
/** Runtimes that cannot say what is in their context, and so get no references. */
const WITHOUT_CONTEXT = ["copilot"];

const text = z.string("must be text");
const textOrNumber = z.union([z.string(), z.number()], "must be text");

/** Many writers put `null` for what they do not have. */
const absentOr = <Value>(schema: z.ZodMiniType<Value>) =>
  z.pipe(
    z.nullish(schema),
    z.transform((value) => value ?? undefined),
  );

const session = absentOr(z.pipe(textOrNumber, z.transform(String)));
const passable = z.object({ id: z.optional(z.unknown()), output: text }, "must be an object");
const shellRecord = z.extend(passable, {
  session,
  command: absentOr(text),
  exitCode: absentOr(z.int("must be a whole number or null")),
});

const toolInput = z.object(
  {
    path: absentOr(text),
    offset: absentOr(z.number("must be a number")),
    limit: absentOr(z.number("must be a number")),
    pattern: absentOr(text),
    url: absentOr(text),
    content: absentOr(text),
    edits: absentOr(z.array(z.object({ old: text, new: text }, "must be an object"), "must be a list")),
    patch: absentOr(text),
  },
  "must be an object",
);
const toolRecord = z.extend(shellRecord, {
  runtime: absentOr(text),
  tool: absentOr(text),
  input: absentOr(toolInput),
  failed: absentOr(z.boolean("must be true or false")),
});

const forgetRecord = z.object({
  session,
  forget: z.union([z.literal("all"), z.array(textOrNumber)], 'must be "all" or a list of ids'),
});

/** @param line `undefined` if it was too long to hold. */
export function readRecord(line: string | undefined, inConversations: boolean): BatchRecord {
  if (line === undefined) return { kind: "refused", cause: `the record is longer than ${MAX_LINE_MIB} MiB` };
  const exceeded = exceededJsonLimit(line);
  if (exceeded) return { kind: "refused", cause: `the record ${exceeded}` };
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch (error) {
    return { kind: "refused", cause: `not JSON (${messageOf(error)})` };
  }
  if (!inConversations) return readResult(shellRecord, value);
  const isForget = typeof value === "object" && value !== null && "forget" in value && value.forget !== null;
  return isForget ? readForget(value) : readResult(toolRecord, value);
}

type Fields = z.infer<typeof shellRecord> & Partial<z.infer<typeof toolRecord>>;

function readResult(schema: z.ZodMiniType<Fields>, value: unknown): BatchRecord {
  const { data, error } = schema.safeParse(value);
  if (!data) return { kind: "refused", cause: causeOf(error), answer: passable.safeParse(value).data };
  const { id, session, tool: name = "shell", input, failed, command = "", exitCode = null, output } = data;
  const tool = TOOL_KINDS.find((kind) => kind === name) ?? "other";
  const { runtime = "" } = data;
  const numbered = !WITHOUT_NUMBERS.includes(runtime);
  const result: ToolResult = { tool, input, failed, numbered, command, exitCode, stdout: output };
  return { kind: "result", id, session, result, mayRefer: !WITHOUT_CONTEXT.includes(runtime) };
}

function readForget(value: unknown): BatchRecord {
  const { data, error } = forgetRecord.safeParse(value);
  return data
    ? { kind: "forget", session: data.session, ids: data.forget }
    : { kind: "refused", cause: causeOf(error) };
}

function causeOf({ issues: [issue] }: z.core.$ZodError): string {
  return `${issue?.path.join(".") || "the record"} ${issue?.message}`;
}
