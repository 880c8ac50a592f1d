import { type Answers, PROTOCOL_VERSION, type Request } from "../protocol.ts";
import type { Child, Launch, Runtime } from "./runtime.ts";

/** The pipeline gives up after two seconds. The rest is for Node to start on a busy machine. */
const DEADLINE_MS = 5000;

/** One write takes 4 MiB, and a UTF-16 unit is at most three bytes. */
const PIECE_LENGTH = 1024 * 1024;

/** The way to the worker: one request at a time, each under a deadline, and a new worker after any fault. */
export class WorkerLink {
  /** Requests in a row that got no answer. */
  faults = 0;
  /** Set on a version of Claude Code that cannot hold a child, where each request starts a worker. */
  startsEachTime = false;
  private child: Child | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private lastId = 0;

  constructor(private readonly launch: Launch) {}

  /** `undefined` where the worker failed. */
  ask<Asked extends Request>(runtime: Runtime, request: Asked): Promise<Answers[Asked["kind"]] | undefined> {
    const answer = this.queue.then(() => this.askNow(runtime, request));
    this.queue = answer;
    return answer as Promise<Answers[Asked["kind"]] | undefined>;
  }

  /** Through a worker of its own, for when Claude Code has already let go of the one that is held. */
  async tellApart(runtime: Runtime, request: Request): Promise<void> {
    await runtime.run(this.launch, lineOf(++this.lastId, request), DEADLINE_MS).catch(() => undefined);
  }

  /** Ends the worker, if there is one. */
  close(): void {
    this.child?.close().catch(() => undefined);
    this.child = undefined;
  }

  private async askNow(runtime: Runtime, request: Request): Promise<unknown> {
    const id = ++this.lastId;
    try {
      this.child ??= await runtime.open(this.launch);
      this.startsEachTime = !this.child;
      const line = lineOf(id, request);
      const replied = this.child ? exchange(this.child, line) : runtime.run(this.launch, line, DEADLINE_MS);
      const reply = JSON.parse(await beforeDeadline(runtime, replied));
      if (reply.id !== id || !reply.answer) throw new Error(reply.error);
      this.faults = 0;
      return reply.answer;
    } catch {
      this.faults++;
      this.close();
      return undefined;
    }
  }
}

const lineOf = (id: number, request: Request): string =>
  `${JSON.stringify({ version: PROTOCOL_VERSION, id, ...request })}\n`;

async function exchange(child: Child, line: string): Promise<string> {
  for (const piece of piecesOf(line)) await child.send(piece);
  let reply = "";
  for (;;) {
    const piece = await child.read();
    if (piece === undefined) throw new Error("the worker has ended");
    reply += piece;
    if (piece.endsWith("\n")) return reply;
  }
}

/** Each piece is encoded on its own, so none ends inside a surrogate pair. */
function* piecesOf(line: string): Generator<string> {
  for (let start = 0; start < line.length; ) {
    const splitsPair = (line.codePointAt(start + PIECE_LENGTH - 1) ?? 0) > 0xffff;
    const end = start + PIECE_LENGTH - (splitsPair ? 1 : 0);
    yield line.slice(start, end);
    start = end;
  }
}

function beforeDeadline<Value>(runtime: Runtime, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = runtime.after(DEADLINE_MS, () => reject(new Error("the worker did not answer in time")));
    work.then(resolve, reject).finally(() => timer.cancel());
  });
}
