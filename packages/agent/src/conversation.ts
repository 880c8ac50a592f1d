/** For a loop of one's own. */
import { Chats } from "./chats.ts";
import { describeCall } from "./describe.ts";
import type { Format } from "./format.ts";
import { recoveryToolOf } from "./recovery-tool.ts";
import { filterOnce } from "./results.ts";
import { type Setup, setupOf } from "./setup.ts";
import type {
  FilterOptions,
  Message,
  Options,
  RecoveryTool,
  Retirement,
  RetireOptions,
  ToolCall,
  ToolDescription,
  ToolResult,
} from "./types.ts";

/** Decides what a model reads of its tools' results. No fault of its own costs a result: the original passes. */
export class Conversation {
  /** Offer this to the model. A shortened result's last line names it. */
  readonly recoveryTool: RecoveryTool;
  private readonly setup: Setup;
  private readonly chats: Chats<Message>;
  private hasWarnedOfList = false;

  /** @throws If the settings are invalid. */
  constructor(options: Options = {}) {
    this.setup = setupOf(options);
    this.chats = new Chats(this.setup, FORMAT);
    this.recoveryTool = {
      ...recoveryToolOf(this.setup),
      // An SDK that is handed `execute` passes a second argument of its own.
      execute: (input, history) => this.chats.recover(input, Array.isArray(history) ? history.map(messageOf) : []),
    };
  }

  /** A call in tof's terms, by the `kinds` option and the common names of tools and their arguments. */
  describe(call: ToolCall): ToolDescription {
    return describeCall(call, this.setup);
  }

  /** What the model should read of one new result, for a history that keeps that text. */
  filter(result: ToolResult, options?: FilterOptions): string {
    if (Array.isArray(options) && !this.hasWarnedOfList) {
      this.hasWarnedOfList = true;
      this.setup.warn("filter ignores a list of earlier results, and any argument after it. Call filter(result).");
    }
    return filterOnce(result, this.setup, { cannotRecover: options?.canRecover === false, isInTranscript: true });
  }

  /**
   * For a history that keeps the originals: what the model should read of each result in its next request.
   * A result gets the same text every time and in every process, which keeps the provider's cache valid.
   */
  filterAll(results: readonly ToolResult[], { canRecover = true }: FilterOptions = {}): string[] {
    const filtered = this.chats.filter(results.map(messageOf), canRecover) as ToolResult[];
    return filtered.map(({ text }) => text);
  }

  /**
   * If the context is over its budget: the messages with old results turned into stubs, and without thinking.
   * @throws If a size is not a positive number.
   */
  retire<Own extends Message>(messages: readonly Own[], options: RetireOptions): Retirement<Own> {
    return this.chats.retire(messages, options) as Retirement<Own>;
  }
}

const messageOf = (result: ToolResult): Message => ({ ...result, role: "tool" });

const FORMAT: Format<Message> = {
  mapResults: (messages, _describe, change) =>
    messages.map((message, at) => (message.role === "tool" ? { ...message, text: change(message, { at }) } : message)),
  isReply: ({ role }) => role === "assistant",
  withoutThinking(message) {
    if (message.role !== "assistant") return message;
    const { thinking, ...rest } = message;
    return rest;
  },
  contentOf: (message) => (message.role === "tool" ? message.text : message),
};
