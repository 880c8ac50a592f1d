import type { CallId } from "../types.ts";
import type { Call } from "./call.ts";
import { Terminal } from "./terminal.ts";

const MIB = 1024 * 1024;

/** A call that has ended is held for late frames, until this many calls or bytes have ended after it. */
const ENDED = { calls: 10_000, bytes: 16 * MIB };
const RUNNING = { calls: 10_000, bytes: 32 * MIB };

export const RUNNING_LIMIT = `${RUNNING.calls.toLocaleString("en")} calls or ${RUNNING.bytes / MIB} MiB`;

const keyOf = (sessionId: string, id: string): string => `${sessionId.length} ${sessionId}${id}`;
const callKey = ({ sessionId, toolCallId }: CallId): string => keyOf(sessionId, toolCallId);

/** Calls in the order in which they joined, with their sizes. */
class Pool {
  readonly sizes = new Map<Call, number>();
  private bytes = 0;

  constructor(private readonly limit: { calls: number; bytes: number }) {}

  /** The oldest call, while there are too many. */
  get excess(): Call | undefined {
    const isOverfull = this.sizes.size > this.limit.calls || this.bytes > this.limit.bytes;
    return isOverfull ? this.sizes.keys().next().value : undefined;
  }

  set(call: Call): void {
    const { size } = call;
    this.bytes += size - (this.sizes.get(call) ?? 0);
    this.sizes.set(call, size);
  }

  delete(call: Call): void {
    this.bytes -= this.sizes.get(call) ?? 0;
    this.sizes.delete(call);
  }
}

/** A bounded number of running calls and of ended ones, and the terminals that they show. */
export class CallTable {
  /** In the order in which they began. */
  readonly all = new Set<Call>();
  private readonly byId = new Map<string, Call>();
  /** Each with the call that showed it last. */
  private readonly terminals = new Map<string, { terminal: Terminal; call: Call }>();
  private readonly runningPool = new Pool(RUNNING);
  private readonly endedPool = new Pool(ENDED);
  /** Whether a running call has been let go, so that a call first met in mid-run may have lost its start. */
  hasOverflowed = false;

  constructor(private readonly onEvict: (call: Call, isEarly: boolean) => void) {}

  get running(): Iterable<Call> {
    return this.runningPool.sizes.keys();
  }

  get(id: CallId): Call | undefined {
    return this.byId.get(callKey(id));
  }

  add(call: Call): Call {
    this.byId.set(callKey(call.id), call);
    this.all.add(call);
    return call;
  }

  /** It cannot be found by its id, which is a terminal's: a real call may have the same. */
  addStandIn(call: Call): Call {
    call.isStandIn = true;
    this.all.add(call);
    return call;
  }

  terminal(sessionId: string, terminalId: string): { terminal: Terminal; call: Call } | undefined {
    return this.terminals.get(keyOf(sessionId, terminalId));
  }

  /** Gives a call the terminal of this id, and with it all that was reported before any call showed it. */
  show(call: Call, terminalId: string): Terminal {
    const key = keyOf(call.id.sessionId, terminalId);
    const known = this.terminals.get(key);
    const terminal = known?.terminal ?? new Terminal(key);
    if (!call.show(terminal)) return terminal;
    this.terminals.set(key, { terminal, call });
    if (known?.call.isStandIn && known.call !== call) this.remove(known.call);
    return terminal;
  }

  forgetTerminal({ key }: Terminal): void {
    this.terminals.delete(key);
  }

  /** To be called after each change to a call. */
  account(call: Call): void {
    const [pool, other] = call.hasEnded ? [this.endedPool, this.runningPool] : [this.runningPool, this.endedPool];
    other.delete(call);
    pool.set(call);
    for (let oldest = pool.excess; oldest; oldest = pool.excess) {
      this.hasOverflowed ||= pool === this.runningPool;
      this.remove(oldest);
      this.onEvict(oldest, pool === this.runningPool);
    }
  }

  evictAll(): void {
    for (const call of this.all) {
      this.remove(call);
      this.onEvict(call, false);
    }
  }

  private remove(call: Call): void {
    for (const calls of [this.all, this.runningPool, this.endedPool]) calls.delete(call);
    // A newer call may have taken its id, or its terminal.
    if (this.get(call.id) === call) this.byId.delete(callKey(call.id));
    for (const { key } of call.terminals) if (this.terminals.get(key)?.call === call) this.terminals.delete(key);
  }
}
