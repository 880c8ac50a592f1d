import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { sum } from "../report/groups.ts";
import type { Runtime } from "../transcripts/read.ts";
import type { Findings } from "./findings.ts";
import { Board, type Request, replayShare } from "./share.ts";
import type { Sums } from "./totals.ts";

/** Each thread parses every file and has a heap of its own, so more would gain little and cost much. */
const MAX_THREADS = 4;
/** Less is done before a thread has warmed up. */
const BYTES_PER_THREAD = 8_000_000;
const PROGRESS_MS = 100;

/** What tof would have saved in these transcripts. */
export async function discover(
  request: Request,
  runtimes: readonly Runtime[],
  onProgress: (bytes: number) => void,
): Promise<Findings> {
  // A replay keeps little and makes much garbage. By default V8 lets a heap grow fourfold between collections.
  setFlagsFromString("--heap-growing-percent=25");
  // With its usual inlining, V8 spends a third of the processor's time on compiling the engine, once for each thread.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=120");
  const board = new Board();
  const workerData = { request, memory: board.memory };
  const workers = Array.from({ length: threadsFor(request) - 1 }, () => new Worker(__filename, { workerData }));
  const timer = setInterval(() => onProgress(board.bytesDone), PROGRESS_MS);
  try {
    const [{ totals, walked }, ...shares] = await Promise.all([
      replayShare(request, runtimes, board),
      ...workers.map(async (worker) => (await once(worker, "message"))[0] as Sums),
    ]);
    for (const share of shares) totals.absorb(share);
    return { level: request.level, ...walked, ...totals.sums() };
  } finally {
    clearInterval(timer);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function threadsFor({ sources }: Request): number {
  if (sources.some(({ isPipe }) => isPipe)) return 1;
  const worthwhile = Math.ceil(sum(sources, ({ bytes }) => bytes) / BYTES_PER_THREAD);
  return Math.max(1, Math.min(MAX_THREADS, availableParallelism(), sources.length, worthwhile));
}
