import { RESULT_KINDS, type ToolResult } from "@tof/core/internal";
import { exceededJsonLimit, messageOf } from "@tof/pipeline";
import * as z from "zod/mini";
import { MAX_LINE_MIB } from "../input/lines.ts";

/** One line of `tof filter --jsonl`. */
export type BatchRecord =
  | { kind: "result"; id: unknown; session: string | undefined; result: ToolResult }
  /** A tool's arguments are the model's, and may have any type. That is no fault of the record's, which passes. */
  | { kind: "unreadable-arguments"; answer: object }
  /** `answer` passes the record's output on, if it has one. */
  | { kind: "refused"; cause: string; answer?: object | undefined };

const TOOL_KINDS = [...RESULT_KINDS, "edit", "write", "agent"] as const;
/** Runtimes whose read tool prints a file as it is. */
const WITHOUT_NUMBERS = ["pi", "copilot"];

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
const shellRecord = z.extend(passable, { session, exitCode: absentOr(z.int("must be a whole number or null")) });
const toolRecord = z.extend(shellRecord, {
  runtime: absentOr(text),
  tool: absentOr(text),
  name: absentOr(text),
  failed: absentOr(z.boolean("must be true or false")),
});

const shellArguments = z.object({ command: absentOr(text) });
const toolArguments = z.extend(shellArguments, {
  input: absentOr(
    z.object({
      path: absentOr(text),
      offset: absentOr(z.number()),
      limit: absentOr(z.number()),
      pattern: absentOr(text),
      url: absentOr(text),
    }),
  ),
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
  return inConversations
    ? readResult(value, toolRecord, toolArguments)
    : readResult(value, shellRecord, shellArguments);
}

type Fields = z.infer<typeof shellRecord> & Partial<z.infer<typeof toolRecord>>;
type Arguments = Partial<z.infer<typeof toolArguments>>;

function readResult(value: unknown, fields: z.ZodMiniType<Fields>, args: z.ZodMiniType<Arguments>): BatchRecord {
  const { data, error } = fields.safeParse(value);
  if (!data) return { kind: "refused", cause: causeOf(error), answer: passable.safeParse(value).data };
  const { id, session, runtime = "", name, failed, exitCode = null, output } = data;
  const asked = args.safeParse(value).data;
  if (!asked) return { kind: "unreadable-arguments", answer: { id, output } };
  const { command = "", input } = asked;
  const tool = TOOL_KINDS.find((kind) => kind === (data.tool ?? "shell")) ?? "other";
  const numbered = !WITHOUT_NUMBERS.includes(runtime);
  const result: ToolResult = { tool, name, input, failed, numbered, command, exitCode, stdout: output };
  return { kind: "result", id, session, result };
}

function causeOf({ issues: [issue] }: z.core.$ZodError): string {
  return `${issue?.path.join(".") || "the record"} ${issue?.message}`;
}
