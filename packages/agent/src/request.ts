import type { Conversation } from "./conversation.ts";
import type { Slot } from "./slots.ts";
import type { ToolCall } from "./types.ts";

/** A tool result in an SDK's request. */
export interface Found<Part> {
  part: Part;
  id: string;
  call: ToolCall;
  /** Absent for a result without text. */
  slot: Slot<Part> | undefined;
  failed: boolean;
}

/** What to send in place of each part that tof changes. */
export function replacementsFor<Part>(
  conversation: Conversation,
  found: readonly Found<Part>[],
  canRecover: boolean,
): Map<Part, Part> {
  const results = found.map(({ id, call, slot, failed }) => ({
    ...conversation.describe(call),
    id,
    text: slot?.text ?? "",
    exitCode: slot?.exitCode,
    failed,
  }));
  const texts = conversation.filterAll(results, { canRecover });
  return new Map(
    found.flatMap(({ part, slot }, at) => {
      const text = texts[at];
      return slot && text !== undefined && text !== slot.text ? [[part, slot.with(text)]] : [];
    }),
  );
}
