import { markedBy, Speakers } from "./dialects/choose.ts";
import type { Agent } from "./dialects/index.ts";
import { Call } from "./fold/call.ts";
import { CallTable, RUNNING_LIMIT } from "./fold/call-table.ts";
import type { Terminal } from "./fold/terminal.ts";
import { contentText } from "./read/content.ts";
import { fieldsOf, idOf, isObject, type JsonObject, MAX_ID_LENGTH } from "./read/json.ts";
import { readTerminalUpdate, type TerminalNews, TerminalRequests, terminalIdsIn } from "./read/terminals.ts";
import { toUpdate, type Update } from "./read/update.ts";
import type { CallId, ShellCall, ShellResult } from "./types.ts";

export interface NormalizerOptions {
  /** Overrules the `initialize` answer and the frames' own marks. */
  agent?: Agent | undefined;
  /** Gets each shell call when the normalizer lets go of it, or earlier through `flush`. */
  onSettled?: ((call: ShellCall) => void) | undefined;
  /** Is told of a frame that cannot be used, and of a limit that was reached. */
  onInvalid?: ((cause: string) => void) | undefined;
  /** Is told of a settled call whose chunks were read as snapshots because nothing named the agent. */
  onAmbiguous?: ((id: CallId) => void) | undefined;
}

const CALL_UPDATES = new Set<unknown>(["tool_call", "tool_call_update", "tool_call_content_chunk"]);
const TERMINAL_UPDATES = new Set<unknown>(["terminal_update", "terminal_output_chunk"]);

export class ShellNormalizer {
  private readonly speakers: Speakers;
  private readonly calls = new CallTable((call, isEarly) => {
    if (isEarly)
      this.refuse(
        `unfinished calls are over the limit of ${RUNNING_LIMIT}; the one that was quiet longest was given as it stood`,
      );
    this.settle(call);
  });
  private readonly terminalRequests = new TerminalRequests();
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
    const news = this.terminalRequests.read(frame);
    return news && this.updateTerminal(news);
  }

  /** Records that one of a call's frames could not be read, so that its text is not taken to be whole. */
  markTruncated(id: CallId): void {
    const call = this.calls.get(id) ?? this.begin(id);
    call.stdout.markTruncated();
    this.calls.account(call);
  }

  /** The same, for a frame that held a terminal's output. */
  markTerminalTruncated(sessionId: string, terminalId: string): void {
    this.updateTerminal({ sessionId, terminalId, output: { data: "", replaces: false, truncated: true } });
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
    if (TERMINAL_UPDATES.has(sessionUpdate)) return this.updateTerminal(readTerminalUpdate(sessionId, update.fields));
    if (!CALL_UPDATES.has(sessionUpdate)) return undefined;
    const call = this.callFor(sessionId, update);
    if (!call) return undefined;
    const { content } = update.fields;
    for (const terminalId of terminalIdsIn(content)) this.calls.show(call, terminalId);
    if (sessionUpdate !== "tool_call_content_chunk") call.apply(update, marked);
    else {
      const text = contentText(content);
      if (text !== undefined) call.stdout.appendContent(text);
    }
    this.calls.account(call);
    return call.isShell ? call : undefined;
  }

  private updateTerminal(news: TerminalNews): ShellCall | undefined {
    const { sessionId, terminalId, flaw } = news;
    if (sessionId === undefined) return this.refuse("a terminal without a sessionId");
    if (terminalId === undefined) return this.refuse("a terminal without a terminalId");
    if (flaw) this.refuse(flaw);
    const earlier = this.calls.terminal(sessionId, terminalId)?.terminal;
    if (news.isNew && earlier?.isReported) this.calls.forgetTerminal(earlier);
    const { call, terminal } = this.calls.terminal(sessionId, terminalId) ?? this.standInFor(sessionId, terminalId);
    terminal.apply(news);
    this.calls.account(call);
    return call.isStandIn ? undefined : call;
  }

  private standInFor(sessionId: string, terminalId: string): { call: Call; terminal: Terminal } {
    const call = this.calls.addStandIn(new Call({ sessionId, toolCallId: terminalId }, this.speakers.of(sessionId)));
    return { call, terminal: this.calls.show(call, terminalId) };
  }

  /** Takes a permission request. Version 2 may ask about a bare command, or about nothing that is a call. */
  private describe(params: JsonObject): void {
    const subject = fieldsOf(params.subject);
    const { toolCallId, command } = subject;
    const aboutCommand = toolCallId ? { toolCallId, rawInput: { command } } : undefined;
    const fields = params.toolCall ?? subject.toolCall ?? aboutCommand;
    if (fields === undefined) return;
    const update = toUpdate(fieldsOf(fields));
    const call = this.callFor(idOf(params.sessionId), update);
    if (!call) return;
    if (!call.hasEnded) call.describe(update, markedBy(update));
    this.calls.account(call);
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
    if (toolCallId === undefined && typeof fields.toolCallId === "string")
      return this.refuse(`a toolCallId is over the limit of ${MAX_ID_LENGTH} characters`);
    if (sessionId === undefined) return this.refuse("a tool call without a sessionId");
    if (toolCallId === undefined) return this.refuse("a tool call without a toolCallId");
    const known = this.calls.get({ sessionId, toolCallId });
    const startsAgain = fields.sessionUpdate === "tool_call" && known?.isAnnounced && known.hasEnded;
    if (known && !startsAgain) return known;
    const call = this.begin({ sessionId, toolCallId });
    // The id is either used again or replayed by `session/load`. A replay ends the same, and is not told twice.
    if (known?.isShell) this.told.set(call, JSON.stringify(known.result()));
    // After an overflow, this may be the rest of a call that was let go.
    if (this.calls.hasOverflowed && fields.sessionUpdate !== "tool_call" && !fields.kind) call.stdout.markTruncated();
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
