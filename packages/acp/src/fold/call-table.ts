import { LRUCache } from "lru-cache";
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

/** Calls with their sizes. Over a limit, the one that has been quiet longest goes to `onEvict`. */
const poolOf = (limit: { calls: number; bytes: number }, onEvict: (call: Call) => void): LRUCache<Call, number> =>
  new LRUCache({
    max: limit.calls,
    maxSize: limit.bytes,
    // The cache throws at a size of 0, and silently drops an entry that is larger than itself.
    sizeCalculation: (size) => Math.min(Math.max(size, 1), limit.bytes),
    disposeAfter(_, call, reason) {
      if (reason === "evict") onEvict(call);
    },
  });

/** A bounded number of running calls and of ended ones, and the terminals that they show. */
export class CallTable {
  /** In the order in which they began. */
  readonly all = new Set<Call>();
  private readonly byId = new Map<string, Call>();
  /** Each with the call that showed it last. */
  private readonly terminals = new Map<string, { terminal: Terminal; call: Call }>();
  private readonly runningPool = poolOf(RUNNING, (call) => this.evict(call, true));
  private readonly endedPool = poolOf(ENDED, (call) => this.evict(call, false));
  /** Whether a running call has been let go, so that a call first met in mid-run may have lost its start. */
  hasOverflowed = false;

  constructor(private readonly onEvict: (call: Call, isEarly: boolean) => void) {}

  get running(): Call[] {
    return [...this.runningPool.rkeys()];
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
    pool.set(call, call.size);
  }

  evictAll(): void {
    for (const call of this.all) this.evict(call, false);
  }

  private evict(call: Call, isEarly: boolean): void {
    this.hasOverflowed ||= isEarly;
    this.remove(call);
    this.onEvict(call, isEarly);
  }

  private remove(call: Call): void {
    for (const calls of [this.all, this.runningPool, this.endedPool]) calls.delete(call);
    // A newer call may have taken its id, or its terminal.
    if (this.get(call.id) === call) this.byId.delete(callKey(call.id));
    for (const { key } of call.terminals) if (this.terminals.get(key)?.call === call) this.terminals.delete(key);
  }
}
