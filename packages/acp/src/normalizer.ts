import { markedBy, Speakers } from "./dialects/choose.ts";
import type { Agent } from "./dialects/index.ts";
import { Call } from "./fold/call.ts";
import { CallTable } from "./fold/call-table.ts";
import { fieldsOf, isObject, type JsonObject, stringOf } from "./read/json.ts";
import { toUpdate, type Update } from "./read/update.ts";
import type { CallId, ShellCall, ShellResult } from "./types.ts";

export interface NormalizerOptions {
  /** Overrules the `initialize` answer and the frames' own marks. */
  agent?: Agent | undefined;
  /** Gets each shell call when the normalizer lets go of it, or earlier through `flush`. */
  onSettled?: ((call: ShellCall) => void) | undefined;
  /** Is told of a frame that cannot be used. */
  onInvalid?: ((cause: string) => void) | undefined;
  /** Is told of a settled call whose chunks were read as snapshots because nothing named the agent. */
  onAmbiguous?: ((id: CallId) => void) | undefined;
}

const idOf = (value: unknown): string | undefined => (typeof value === "number" ? String(value) : stringOf(value));

export class ShellNormalizer {
  private readonly speakers: Speakers;
  private readonly calls = new CallTable((call) => this.settle(call));
  /** The result that `onSettled` already has, or will get, under a call's id. */
  private readonly told = new WeakMap<Call, string>();

  constructor(private readonly options: NormalizerOptions = {}) {
    this.speakers = new Speakers(options.agent);
  }

  /** Takes one parsed JSON-RPC message from either side. Returns the shell call that it updates, if any. */
  push(frame: unknown): ShellCall | undefined {
    if (!isObject(frame)) return this.refuse("not a JSON-RPC message");
    const params = fieldsOf(frame.params);
    if (frame.method === "session/update") return this.update(params);
    if (frame.method === "session/request_permission") this.describe(params);
    else if (frame.method === "session/cancel") this.cancel(idOf(params.sessionId));
    else if (isInitializeAnswer(frame.result)) this.speakers.introduce(frame.result);
    return undefined;
  }

  /** Records that one of a call's frames could not be read, so that its text is not taken to be whole. */
  markTruncated(id: CallId): void {
    (this.calls.get(id) ?? this.begin(id)).stdout.markTruncated();
  }

  /** Settles the calls that have both a final status and an exit. One that still changes is settled again. */
  flush(): void {
    for (const call of this.calls.all) {
      if (!call.ending.isComplete) continue;
      this.settle(call);
      this.told.set(call, JSON.stringify(call.result()));
    }
  }

  /** Settles and forgets every call, in the order in which they began. */
  end(): void {
    this.calls.evictAll();
  }

  private update(params: JsonObject): ShellCall | undefined {
    if (!isObject(params.update)) return this.refuse("a session/update without an update");
    const update = toUpdate(params.update);
    const { sessionUpdate } = update.fields;
    const sessionId = idOf(params.sessionId);
    const marked = markedBy(update);
    if (marked && sessionId !== undefined) this.speakers.of(sessionId).marked = marked;
    if (sessionUpdate !== "tool_call" && sessionUpdate !== "tool_call_update") return undefined;
    const call = this.callFor(sessionId, update);
    if (!call) return undefined;
    call.apply(update, marked);
    this.calls.account(call);
    return call.isShell ? call : undefined;
  }

  private describe(params: JsonObject): void {
    const update = toUpdate(fieldsOf(params.toolCall));
    const call = this.callFor(idOf(params.sessionId), update);
    if (call && !call.hasEnded) call.describe(update, markedBy(update));
  }

  private cancel(sessionId: string | undefined): void {
    for (const call of this.calls.running) {
      if (call.id.sessionId !== sessionId) continue;
      call.ending.cancelTurn();
      this.calls.account(call);
    }
  }

  private callFor(sessionId: string | undefined, { fields }: Update): Call | undefined {
    const toolCallId = idOf(fields.toolCallId);
    if (sessionId === undefined) return this.refuse("a tool call without a sessionId");
    if (toolCallId === undefined) return this.refuse("a tool call without a toolCallId");
    const known = this.calls.get({ sessionId, toolCallId });
    const startsAgain = fields.sessionUpdate === "tool_call" && known?.isAnnounced && known.hasEnded;
    if (known && !startsAgain) return known;
    const call = this.begin({ sessionId, toolCallId });
    // The id is either used again or replayed by `session/load`. A replay ends the same, and is not told twice.
    if (known?.isShell) this.told.set(call, JSON.stringify(known.result()));
    return call;
  }

  private begin({ sessionId, toolCallId }: CallId): Call {
    return this.calls.add(new Call({ sessionId, toolCallId }, this.speakers.of(sessionId)));
  }

  private settle(call: Call): void {
    const { onSettled, onAmbiguous } = this.options;
    if (!call.isShell) return;
    if (this.told.has(call) && this.told.get(call) === JSON.stringify(call.result())) return;
    onSettled?.(call);
    if (call.isAmbiguous) onAmbiguous?.(call.id);
  }

  private refuse(cause: string): undefined {
    this.options.onInvalid?.(cause);
    return undefined;
  }
}

const isInitializeAnswer = (result: unknown): result is JsonObject =>
  isObject(result) && ("protocolVersion" in result || "agentInfo" in result);

/** The result of every shell call in a finished list of frames. */
export function normalize(frames: Iterable<unknown>, { agent }: Pick<NormalizerOptions, "agent"> = {}): ShellResult[] {
  const results: ShellResult[] = [];
  const normalizer = new ShellNormalizer({ agent, onSettled: (call) => results.push(call.result()) });
  for (const frame of frames) normalizer.push(frame);
  normalizer.end();
  return results;
}
