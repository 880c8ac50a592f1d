import type { ToolResult } from "@tof/core/internal";
import { briefReason } from "../terminal/explanations.ts";
import { tokens } from "../terminal/format.ts";
import type { Section } from "./section.ts";
import { type Counted, isGoingBack } from "./tally.ts";
import { dayOf } from "./time.ts";

const LISTED = 5;
/** A smaller result is not worth a row, however few there are. */
const LEAST_TOKENS = 100;
const MAX_CALL_LENGTH = 200;

/** A result that is large even with tof. */
export interface Left {
  kind: string;
  day: string | undefined;
  tokens: number;
  /** Why it passed through; none if it was shortened. */
  reason: string | undefined;
  /** The command, path or pattern, where a transcript gives it. */
  call?: string | undefined;
}

/** The largest results among those that it is offered. */
export class Largest<Item extends Counted = Counted> {
  readonly items: Item[] = [];

  offer(item: Item): void {
    if (isGoingBack(item) || item.tokensOut <= (this.items[LISTED - 1]?.tokensOut ?? LEAST_TOKENS)) return;
    this.items.push(item);
    this.items.sort((a, b) => b.tokensOut - a.tokensOut).splice(LISTED);
  }
}

export function callOf({ command, input }: ToolResult): string | undefined {
  // The end of a path says most, and a table clips the end.
  const file = input?.path?.split(/[/\\]/).slice(-2).join("/");
  return (command || input?.pattern || file || input?.url)?.slice(0, MAX_CALL_LENGTH);
}

export const leftOf = ({ kind, time, tokensOut, reason }: Counted, call: string | undefined): Left => ({
  kind,
  day: Number.isNaN(time) ? undefined : dayOf(time),
  tokens: tokensOut,
  reason,
  call,
});

export function describeLargest(largest: readonly Left[]): Section {
  const hasCalls = largest.some(({ call }) => call);
  const rows = largest.map((left) => ({
    cells: [
      tokens(left.tokens),
      left.kind,
      left.reason ? briefReason(left.reason) : "shortened",
      (hasCalls ? left.call : left.day) ?? "",
    ],
  }));
  return {
    heading: "Largest results left",
    table: { columns: ["tokens", "kind", "why", hasCalls ? "call" : "day"], labels: 0, trailingLabels: 3, rows },
  };
}
