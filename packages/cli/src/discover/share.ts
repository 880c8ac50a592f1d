/**
 * One thread's part of a replay. Every thread reads every file, in the same order, and so all agree on which events
 * are repeats. The costly part, filtering a file's results, falls to the thread that reaches the file first.
 */
import { parentPort, workerData } from "node:worker_threads";
import type { Level } from "@tof/core/internal";
import { loadAdapters } from "../adapters.ts";
import { hasTranscripts, type Runtime } from "../transcripts/read.ts";
import { type Scope, type Walked, walkTranscripts } from "../transcripts/walk.ts";
import { type Places, Projects } from "./projects.ts";
import { Replay } from "./replay.ts";
import { CountedSession } from "./session.ts";
import { Totals } from "./totals.ts";

/** Plain data, so that another thread can take it. */
export interface Request extends Scope, Places {
  level: Level;
}

const [NEXT_SOURCE, BYTES_DONE] = [0, 1];

/** The two counters that the threads share. */
export class Board {
  private readonly counters: BigInt64Array;

  constructor(readonly memory = new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.counters = new BigInt64Array(memory);
  }

  get bytesDone(): number {
    return Number(Atomics.load(this.counters, BYTES_DONE));
  }

  addBytes(bytes: number): void {
    Atomics.add(this.counters, BYTES_DONE, BigInt(bytes));
  }

  /** Whether no other thread has taken this source. */
  take(source: number): boolean {
    const index = BigInt(source);
    return Atomics.compareExchange(this.counters, NEXT_SOURCE, index, index + 1n) === index;
  }
}

export async function replayShare(
  request: Request,
  runtimes: readonly Runtime[],
  board: Board,
): Promise<{ totals: Totals; walked: Walked }> {
  const totals = new Totals();
  const projects = new Projects(request);
  const walked = await walkTranscripts(request, runtimes, {
    takes: (source) => board.take(source),
    progress: (bytes) => board.addBytes(bytes),
    file: (runtime) => totals.addFile(runtime),
    session: (session) => new CountedSession(session, new Replay(session, projects), totals, request.level),
  });
  return { totals, walked };
}

/** What the command's bundle does when `discover` starts it in another thread. */
export async function runDiscoverWorker(): Promise<void> {
  const { request, memory } = workerData as { request: Request; memory: SharedArrayBuffer };
  const { adapters } = await loadAdapters();
  const { totals } = await replayShare(request, adapters.filter(hasTranscripts), new Board(memory));
  parentPort?.postMessage(totals.sums());
}
