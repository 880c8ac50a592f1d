import type { ToolResult } from "@tof/core";
import type { TimedExchange } from "./call.ts";

/** Well over the 64,000 tokens that a reference can reach back. */
const KEPT = { exchanges: 1000, characters: 1_000_000 };

function sizeOf({ text, command = "", input }: TimedExchange): number {
  const { content = "", patch = "", edits = [] } = input ?? {};
  const edited = edits.reduce((sum, edit) => sum + edit.old.length + edit.new.length, 0);
  return text.length + command.length + content.length + patch.length + edited;
}

/**
 * The context of a conversation that is replayed from a record which says what left it, and when. A live runtime
 * is asked for its own list instead.
 */
export class DeliveredContext {
  private kept: TimedExchange[] = [];
  private characters = 0;

  get exchanges(): readonly TimedExchange[] {
    return this.kept;
  }

  /** @param text What the model was shown of the result. */
  add(id: string, result: ToolResult, text: string, time?: number): void {
    const { tool = "shell", command, input, failed, numbered } = result;
    const exchange = { id, tool, command, input, failed, numbered, text, time };
    this.kept.push(exchange);
    this.characters += sizeOf(exchange);
    while (this.kept.length > KEPT.exchanges || this.characters > KEPT.characters) {
      this.characters -= sizeOf(this.kept.shift() as TimedExchange);
    }
  }

  forget(isGone: (id: string) => boolean): void {
    this.kept = this.kept.filter(({ id }) => !isGone(id));
    this.characters = this.kept.reduce((sum, exchange) => sum + sizeOf(exchange), 0);
  }
}
