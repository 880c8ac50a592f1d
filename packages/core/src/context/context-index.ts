import type { Exchange } from "../model/context.ts";
import { readSource, type Source } from "./source.ts";

/** About 64,000 tokens. A model finds text that lies further back less surely. */
const WINDOW_CHARACTERS = 256_000;
/** What a call costs besides its text, so that many empty ones fill the window too. */
const CALL_CHARACTERS = 200;

export interface Occurrence {
  source: Source;
  at: number;
}

/** Braces and blank lines stand everywhere, and show nobody where they are. */
export const isDistinctive = (text: string | undefined): text is string =>
  /\w{2}.{6}|\S.{5}\w{2}/.test(text?.slice(0, 200) ?? "");

/** The newest part of what the model has in its context, indexed by line. It holds nothing that it was not just told of. */
export class ContextIndex {
  /** Oldest first. */
  exchanges: readonly Exchange[] = [];
  private sources = new Map<string, Source>();
  private readonly occurrences = new Map<string, Occurrence[]>();

  /** Makes the index hold these and nothing else. They come oldest first, and only those that are new are read. */
  update(exchanges: readonly Exchange[]): void {
    const former = this.sources;
    this.exchanges = newestOf(exchanges);
    this.sources = new Map();
    for (const exchange of this.exchanges) {
      if (this.sources.has(exchange.id)) continue;
      const known = former.get(exchange.id);
      if (known && isSame(known.exchange, exchange)) {
        former.delete(exchange.id);
        known.exchange = exchange;
        this.sources.set(exchange.id, known);
      } else this.sources.set(exchange.id, this.add(exchange));
    }
    for (const gone of former.values()) this.remove(gone);
  }

  /** Where a line stands, the latest to be indexed last. */
  find(text: string): readonly Occurrence[] {
    return this.occurrences.get(text) ?? [];
  }

  private add(exchange: Exchange): Source {
    const source = readSource(exchange);
    for (const [at, text] of source.texts.entries()) {
      if (!isDistinctive(text)) continue;
      const found = this.occurrences.get(text);
      if (found) found.push({ source, at });
      // A slice would keep its whole text alive for as long as any later exchange has the same line.
      else this.occurrences.set(` ${text}`.slice(1), [{ source, at }]);
    }
    return source;
  }

  private remove(source: Source): void {
    for (const text of new Set(source.texts)) {
      if (text === undefined) continue;
      const others = this.find(text).filter((occurrence) => occurrence.source !== source);
      if (others.length > 0) this.occurrences.set(text, others);
      else this.occurrences.delete(text);
    }
  }
}

const writtenBy = ({ input }: Exchange): string[] => [
  input?.content ?? "",
  ...(input?.edits ?? []).map((edit) => edit.new),
];

function newestOf(exchanges: readonly Exchange[]): Exchange[] {
  let room = WINDOW_CHARACTERS;
  const lastOutside = exchanges.findLastIndex((exchange) => {
    for (const text of [exchange.text, ...writtenBy(exchange)]) room -= text.length;
    room -= CALL_CHARACTERS;
    return room < 0;
  });
  return exchanges.slice(lastOutside + 1);
}

function isSame(a: Exchange, b: Exchange): boolean {
  if (a.text !== b.text || a.tool !== b.tool || a.failed !== b.failed) return false;
  const [ours, theirs] = [writtenBy(a), writtenBy(b)];
  return ours.length === theirs.length && ours.every((text, at) => text === theirs[at]);
}
