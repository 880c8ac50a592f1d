/** What tof needs to know of one SDK's messages. */
import type { ToolCall, ToolDescription, ToolResult } from "./types.ts";

/** Where a result stands in its history. */
interface Place {
  /** The index of its message. */
  at: number;
  /** It is JSON in which tof found no text. It may be retired, but is not filtered. */
  isData?: boolean;
}

export type ChangeText = (result: ToolResult, place: Place) => string;
export type Describe = (call: ToolCall) => ToolDescription;

export interface Format<Message> {
  /** A copy of the history with the texts that `change` gives. It is called for each text of a result, in order. */
  mapResults(messages: readonly Message[], describe: Describe, change: ChangeText): Message[];
  isReply(message: Message): boolean;
  /** `undefined` for a message that held nothing else, since providers refuse an empty one. */
  withoutThinking(message: Message): Message | undefined;
  /** What a provider is sent of the message, to estimate its size. */
  contentOf(message: Message): unknown;
}

/** The calls of a history, read in order. Some providers use an id again, and a result answers its latest call. */
export class Calls {
  private readonly byId = new Map<string, ToolDescription>();

  constructor(private readonly describe: Describe) {}

  /** Of two calls in one reply that share an id, nothing tells which a result answers. */
  addReply(calls: readonly (ToolCall & { id: string })[]): void {
    const seen = new Set<string>();
    for (const { id, ...call } of calls) {
      if (seen.has(id)) this.byId.delete(id);
      else this.byId.set(id, this.describe(call));
      seen.add(id);
    }
  }

  /** A result whose call is unknown passes through. */
  answeredBy(id: string): ToolDescription & { id: string } {
    return { ...(this.byId.get(id) ?? { tool: "other" }), id };
  }
}
