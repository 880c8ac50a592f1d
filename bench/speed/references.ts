/** What it costs to find references: in a large re-read, and in a small one late in a long conversation. */
import { ContextIndex, type Exchange, filter, type ToolResult } from "../../packages/core/src/index.ts";
import { heading, median, percentile, report, timed } from "../table.ts";
import { OPTIONS } from "./engine.ts";
import { fill } from "./inputs.ts";

const KIB = 1024;
const WARM_UP = 5;
const RUNS = 100;

/** A read of a file whose lines no other file has. Each `version` differs in one line. */
function readOf(file: number, bytes: number, version = 0): ToolResult {
  const stdout = fill(bytes, (at, dice) => {
    const value = at === 30 ? version : dice.below(900);
    return `${at + 1}\t  const ${dice.word()}${file} = ${dice.word()}("${dice.words(3)}", ${value});\n`;
  });
  return { tool: "read", command: "", input: { path: `src/file-${file}.ts` }, stdout, exitCode: null };
}

const exchangeOf = (id: string, { input, stdout }: ToolResult): Exchange => ({ id, tool: "read", input, text: stdout });

/** Times one call after a read of `bytes` has joined the `earlier` ones: indexing that read, and filtering it again. */
function timeOfReread(bytes: number, earlier: number): () => number {
  const context = Array.from({ length: earlier }, (_, file) => exchangeOf(`old-${file}`, readOf(file + 1, 5 * KIB)));
  const [first, second] = [readOf(0, bytes), readOf(0, bytes, 1)];
  const index = new ContextIndex();
  return () => {
    index.update(context);
    const exchanges = [...context, exchangeOf("first", first)];
    return timed(() => {
      index.update(exchanges);
      const verdict = filter(second, { ...OPTIONS, context: index });
      if (verdict.kind !== "filtered" || verdict.targets?.length !== 1) throw new Error("no reference was made");
    });
  };
}

/** The samples of each, taken in turn. */
function interleaved(...timers: (() => number)[]): number[][] {
  const rounds = Array.from({ length: WARM_UP + RUNS }, () => timers.map((time) => time())).slice(WARM_UP);
  return timers.map((_, at) => rounds.map((round) => round[at] as number));
}

export function referenceSpeed(): void {
  heading("References: a second read after an edit");
  const [tenth = [], whole = []] = interleaved(timeOfReread(10 * KIB, 0), timeOfReread(100 * KIB, 0));
  report("100 KiB, p95", percentile(whole, 0.95), "ms", { atMost: 20 });
  report("ten times the input", median(whole) / median(tenth), "×", { atMost: 12 });

  const [early = [], full = [], late = []] = interleaved(
    ...[20, 200, 2000].map((reads) => timeOfReread(5 * KIB, reads)),
  );
  report("5 KiB after 200 other reads, against 20", median(full) / median(early), "×");
  report("5 KiB after 2,000 other reads, against 200", median(late) / median(full), "×", { atMost: 1.2 });
}
