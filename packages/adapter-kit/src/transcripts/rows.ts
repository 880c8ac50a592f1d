/** What the readers of transcripts have in common. */
import { sizesOf } from "@tof/pipeline";
import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import { fieldOf, textOf } from "../untyped.ts";
import type { RowReader, TranscriptEvent } from "./contract.ts";

const MAX_PENDING_CALLS = 1000;

type Handler = (row: unknown) => TranscriptEvent[] | undefined;

/** Reads the rows of one shape. Strict about the fields that it uses, tolerant of new ones. */
export const rowsOf =
  <Row>(schema: z.ZodMiniType<Row>, read: (row: Row) => TranscriptEvent[] | undefined): Handler =>
  (row) => {
    const parsed = schema.safeParse(row);
    return parsed.success ? read(parsed.data) : undefined;
  };

/** Hands each row to the handler for its `type`. @param eventless The types that are known to hold no event. */
export function byType(handlers: Record<string, Handler>, eventless: RegExp): RowReader {
  return (row) => {
    const type = fieldOf(row, "type");
    if (typeof type !== "string") return undefined;
    if (Object.hasOwn(handlers, type)) return handlers[type]?.(row);
    return eventless.test(type) ? [] : undefined;
  };
}

/** Text, or a list of blocks of which some are text. Images are not counted. */
export const textContent = z.pipe(
  z.nullish(z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))])),
  z.transform((content) =>
    typeof content === "string" ? content : (content ?? []).flatMap(({ text }) => text ?? []).join("\n"),
  ),
);

/** A count of tokens; 0 where the provider gave none. */
export const tokenCount = z.catch(z.int().check(z.gte(0)), 0);

/** The tokens of a reply's blocks of reasoning, as far as their text is recorded. */
export function thinkingTokens(blocks: readonly unknown[]): number {
  const thinking = blocks.map((block) => textOf(block, "thinking")).join("");
  return sizesOf(thinking, thinking).tokensIn;
}

/** What was asked in the calls whose results are still to come. */
export class PendingCalls<Asked extends object | string> {
  // An interrupted call never gets its result.
  private readonly calls = new LRUCache<string, Asked>({ max: MAX_PENDING_CALLS });

  add(id: string, asked: Asked): void {
    this.calls.set(id, asked);
  }

  take(id: string): Asked | undefined {
    const asked = this.calls.get(id);
    this.calls.delete(id);
    return asked;
  }
}

/** For a reader that needs only the shell's commands. `take` gives `undefined` for a call that ran none. */
export class PendingCommands extends PendingCalls<string> {
  override add(id: string, command: unknown): void {
    super.add(id, typeof command === "string" ? command : "");
  }
}
