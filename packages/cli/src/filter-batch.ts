import { createInterface } from "node:readline";
import { RECOVER_COMMAND } from "@tof/adapter-kit";
import { type Host, handle, type Level, messageOf } from "@tof/pipeline";
import * as z from "zod/mini";
import { reportFault } from "./terminal/explanations.ts";
import { printError, write } from "./terminal/print.ts";

const recordSchema = z.object(
  {
    id: z.optional(z.unknown()),
    session: z.nullish(z.union([z.string(), z.number()], "must be text")),
    command: z.nullish(z.string("must be text")),
    exitCode: z.nullish(z.int("must be a whole number or null")),
    output: z.string("must be text"),
  },
  "must be an object",
);

/** Claude Code's limit for one result, so that the footers are its hook's. */
const MAX_SHOWN_BYTES = 30_000;

type BatchRecord = z.infer<typeof recordSchema>;

/** `tof filter --jsonl`: many results, each as the Claude Code hook would show it. A bad line does not stop the rest. */
export async function filterBatch(host: Host, level: Level | undefined): Promise<void> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    number++;
    if (line.trim() === "") continue;
    const answer = answerLine(line, number, (record) => shown(record, number, host, level));
    if (answer) await write(`${JSON.stringify(answer)}\n`);
  }
}

function answerLine(line: string, number: number, show: (record: BatchRecord) => string): object | undefined {
  const refuse = (cause: string): undefined => {
    printError(`line ${number}: ${cause}`);
    process.exitCode = 1;
  };
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch (error) {
    return refuse(`not JSON (${messageOf(error)})`);
  }
  const { data, error } = recordSchema.safeParse(value);
  if (data) return { id: data.id, output: show(data) };
  const [issue] = error.issues;
  refuse(`${issue?.path.join(".") || "the record"} ${issue?.message}`);
  // Its output is still passed on, if it has one.
  return z.pick(recordSchema, { id: true, output: true }).safeParse(value).data;
}

function shown(
  { session, command, exitCode, output }: BatchRecord,
  number: number,
  host: Host,
  level: Level | undefined,
): string {
  const outcome = handle(
    {
      runtime: "filter",
      session: String(session ?? `batch ${process.pid} ${number}`),
      cwd: process.cwd(),
      result: { command: command ?? "", stdout: output, exitCode: exitCode ?? null },
      recoverCommand: RECOVER_COMMAND,
      maxShownBytes: MAX_SHOWN_BYTES,
      optedIn: "safe",
      level,
      skipsMetrics: true,
    },
    host,
  );
  reportFault(outcome);
  return outcome.kind === "replaced" ? outcome.text : output;
}
