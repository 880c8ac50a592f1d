/** The calls that an agent has in its context, read from Claude Code's live list. */
import { type ContextEntry, rememberAgent } from "../protocol.ts";
import { type Block, textsOf } from "./blocks.ts";
import type { Row } from "./runtime.ts";
import type { Held } from "./worker-link.ts";

/** Enough for the 64,000 tokens that a reference may reach back over. Being fixed, they bound each call's cost. */
export const WINDOW = { rows: 300, characters: 320_000 };

export type Answered = NonNullable<ContextEntry["call"]> & { id: string };

export const usesIn = (rows: readonly Row[]): Map<string, Row["toolUses"][number]> =>
  new Map(rows.flatMap(({ toolUses }) => toolUses).map((use) => [use.tool_use_id, use]));

export type ResultText = Pick<Answered, "id" | "text">;

export const resultsInRequest = (blocks: readonly Block[]): ResultText[] =>
  blocks.flatMap((block) => (block.tool_use_id ? { id: block.tool_use_id, text: textsOf(block).join("\n") } : []));

/** Claude Code may trim the end of a result, and add reminders to it. */
export const areAllIn = (wanted: readonly ResultText[], present: readonly ResultText[]): boolean =>
  wanted.every(({ id, text }) => present.some((other) => other.id === id && other.text.startsWith(text.trimEnd())));

/** The newest calls that have their results, oldest first, back to one that is not current. */
export function answeredIn(rows: readonly Row[], isCurrent: (id: string) => boolean): Answered[] {
  const uses = usesIn(rows);
  const answered: Answered[] = [];
  let characters = 0;
  for (const { tool_use_id: id, text, isError } of rows.flatMap(({ toolResults }) => toolResults ?? []).reverse()) {
    const use = uses.get(id);
    if (!use) continue;
    characters += text.length + textLengthOf(use.input);
    if (characters > WINDOW.characters || !isCurrent(id)) break;
    answered.push({ id, name: use.tool, input: use.input, text, isError });
  }
  return answered.reverse();
}

/** A Write's content is part of the context as much as a result is. */
const textLengthOf = (input: unknown): number =>
  Object.values(input ?? {}).reduce((sum: number, value) => sum + (typeof value === "string" ? value.length : 0), 0);

/** Names every call, and spells out those that the worker lacks or that Claude Code has since cut. It updates `held`. */
export function entriesFor(
  held: Held,
  agent: string,
  answered: readonly Answered[],
  arrivals: ReadonlyMap<string, number>,
): ContextEntry[] {
  const lengths = held.get(agent);
  rememberAgent(held, agent, new Map(answered.map(({ id, text }) => [id, text.length])));
  return answered.map(({ id, ...call }) => ({
    id,
    time: arrivals.get(id),
    call: lengths?.get(id) === call.text.length ? undefined : call,
  }));
}
