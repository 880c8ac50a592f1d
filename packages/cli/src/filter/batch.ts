import { RECOVER_COMMAND } from "@tof/adapter-kit";
import { Conversation, DeliveredContext, type Host, type Level, type Services } from "@tof/pipeline";
import { linesOf } from "../input/lines.ts";
import { workingFolder } from "../input/working-folder.ts";
import { reportFault } from "../terminal/explanations.ts";
import { printError, write } from "../terminal/print.ts";
import { type BatchRecord, readRecord } from "./records.ts";
import { filterServices } from "./services.ts";

export interface BatchOptions {
  level?: Level | undefined;
  conversations?: boolean | undefined;
}

/** Claude Code's limit for one result, so that the footers are its hook's. */
const MAX_SHOWN_BYTES = 30_000;

/** `tof filter --jsonl`: many results, each as a hook would show it. A bad line does not stop the rest. */
export async function filterBatch(host: Host, options: BatchOptions): Promise<void> {
  const cwd = workingFolder();
  const batch = new Batch(filterServices(host, cwd), cwd, options);
  let number = 0;
  for await (const lines of linesOf(process.stdin)) {
    for (const line of lines.flatMap(splitAtReturns)) {
      number++;
      if (line?.trim() === "") continue;
      const answer = batch.answer(readRecord(line, options.conversations ?? false), number);
      if (answer) await write(`${JSON.stringify(answer)}\n`);
    }
  }
}

/** A lone carriage return ends a record too. */
const splitAtReturns = (line: string | undefined): (string | undefined)[] =>
  line?.replace(/\r$/, "").split("\r") ?? [line];

interface Session {
  name: string;
  conversation: Conversation;
  context: DeliveredContext;
}

class Batch {
  /** A session's lines come together, so only the latest is remembered. */
  private session: Session | undefined;

  constructor(
    private readonly services: Services,
    private readonly cwd: string | undefined,
    private readonly options: BatchOptions,
  ) {}

  answer(record: BatchRecord, line: number): object | undefined {
    if (record.kind === "result") return { id: record.id, output: this.show(record, line) };
    if (record.kind === "forget") return this.forget(record);
    printError(`line ${line}: ${record.cause}`);
    process.exitCode = 1;
    // The line may have changed the context, and a reference must not rest on a guess.
    this.session = undefined;
    return record.answer;
  }

  private show(record: Extract<BatchRecord, { kind: "result" }>, line: number): string {
    const { id: given, session, result, mayRefer } = record;
    const { name, conversation, context } = this.enter(session ?? `batch ${process.pid} ${line}`);
    const id = exchangeId(line, given);
    const outcome = conversation.handle({
      runtime: "filter",
      session: name,
      cwd: this.cwd,
      result,
      ...(this.options.conversations && mayRefer && { id, context: context.exchanges }),
      recoverCommand: RECOVER_COMMAND,
      maxShownBytes: MAX_SHOWN_BYTES,
      optedIn: "safe",
      level: this.options.level,
      skipsMetrics: true,
    });
    reportFault(outcome);
    if (outcome.warning) printError(`line ${line}: ${outcome.warning}`);
    const shown = outcome.kind === "replaced" ? outcome.text : result.stdout;
    if (this.options.conversations) context.add(id, result, shown);
    return shown;
  }

  private forget({ session, ids }: Extract<BatchRecord, { kind: "forget" }>): undefined {
    if (session !== undefined && session !== this.session?.name) return;
    const gone = ids === "all" ? undefined : new Set(ids.map(String));
    this.session?.context.forget((id) => !gone || gone.has(givenIdOf(id)));
  }

  private enter(name: string): Session {
    if (this.session?.name !== name) {
      this.session = { name, conversation: new Conversation(this.services), context: new DeliveredContext() };
    }
    return this.session;
  }
}

/** Records' own ids may repeat or be absent, so the line's number makes them unique. */
const exchangeId = (line: number, given: unknown): string =>
  `${line} ${typeof given === "string" || typeof given === "number" ? given : ""}`;
const givenIdOf = (id: string): string => id.slice(id.indexOf(" ") + 1);
