import { RECOVER_COMMAND } from "@tof/adapter-kit";
import { filterResult, type Host, type Level } from "@tof/pipeline";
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

const AS_A_HOOK = {
  runtime: "filter",
  recoverCommand: RECOVER_COMMAND,
  // Claude Code's limit for one result, so that the footers are its hook's.
  maxShownBytes: 30_000,
  optedIn: "safe",
  skipsMetrics: true,
} as const;

/** `tof filter --jsonl`: many results, each as a hook would show it. A bad line does not stop the rest. */
export async function filterBatch(host: Host, options: BatchOptions): Promise<void> {
  const cwd = workingFolder();
  const services = filterServices(host, cwd);

  function answerTo(record: BatchRecord, line: number): object | undefined {
    if (record.kind === "unreadable-arguments") return record.answer;
    if (record.kind === "refused") {
      printError(`line ${line}: ${record.cause}`);
      process.exitCode = 1;
      return record.answer;
    }
    const { id, result, session = `batch ${process.pid} ${line}` } = record;
    const outcome = filterResult({ ...AS_A_HOOK, session, cwd, result, level: options.level }, services);
    reportFault(outcome);
    if (outcome.warning) printError(`line ${line}: ${outcome.warning}`);
    return { id, output: outcome.kind === "replaced" ? outcome.text : result.stdout };
  }

  let number = 0;
  for await (const lines of linesOf(process.stdin)) {
    for (const line of lines.flatMap(splitAtReturns)) {
      number++;
      if (line?.trim() === "") continue;
      const answer = answerTo(readRecord(line, options.conversations ?? false), number);
      if (answer) await write(`${JSON.stringify(answer)}\n`);
    }
  }
}

/** A lone carriage return ends a record too. */
const splitAtReturns = (line: string | undefined): (string | undefined)[] =>
  line?.replace(/\r$/, "").split("\r") ?? [line];
