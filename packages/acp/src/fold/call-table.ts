import type { CallId } from "../types.ts";
import type { Call } from "./call.ts";

/** A call that has ended is held for late frames, until this many calls or bytes have ended after it. */
const MAX_ENDED_CALLS = 10_000;
const MAX_ENDED_BYTES = 16 * 1024 * 1024;

const keyOf = ({ sessionId, toolCallId }: CallId): string => `${sessionId.length} ${sessionId}${toolCallId}`;

/** Every running call, and a bounded number of ended ones. */
export class CallTable {
  /** In the order in which they began. */
  readonly all = new Set<Call>();
  readonly running = new Set<Call>();
  private readonly byId = new Map<string, Call>();
  /** In the order in which they ended, each with its size. */
  private readonly ended = new Map<Call, number>();
  private endedBytes = 0;

  constructor(private readonly onEvict: (call: Call) => void) {}

  get(id: CallId): Call | undefined {
    return this.byId.get(keyOf(id));
  }

  add(call: Call): Call {
    this.byId.set(keyOf(call.id), call);
    this.all.add(call);
    this.running.add(call);
    return call;
  }

  /** To be called after each change to a call. */
  account(call: Call): void {
    if (!call.hasEnded) return;
    const { size } = call;
    this.running.delete(call);
    this.endedBytes += size - (this.ended.get(call) ?? 0);
    this.ended.set(call, size);
    if (!this.isOverfull) return;
    for (const oldest of this.ended.keys()) {
      this.evict(oldest);
      if (!this.isOverfull) break;
    }
  }

  evictAll(): void {
    for (const call of this.all) this.evict(call);
  }

  private get isOverfull(): boolean {
    return this.ended.size > MAX_ENDED_CALLS || this.endedBytes > MAX_ENDED_BYTES;
  }

  private evict(call: Call): void {
    this.endedBytes -= this.ended.get(call) ?? 0;
    for (const calls of [this.all, this.running, this.ended]) calls.delete(call);
    // A newer call may have taken its id.
    if (this.get(call.id) === call) this.byId.delete(keyOf(call.id));
    this.onEvict(call);
  }
}
