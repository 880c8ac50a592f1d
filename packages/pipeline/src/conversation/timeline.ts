import type { TimedExchange } from "./call.ts";

/** The prompt cache's shortest life. After it, a provider may clear old results without a sign. */
const PAUSE_MS = 5 * 60_000;
/** More exchanges than a reference can reach back over. */
const REMEMBERED_ARRIVALS = 2000;

/** Knows when results arrived, and so which of them no pause has followed. */
export class Timeline {
  private readonly arrivals = new Map<string, number>();
  private lastLook: { time: number; newestId: string | undefined } | undefined;

  noteArrival(id: string, time: number): void {
    this.arrivals.set(id, time);
    for (const oldest of this.arrivals.keys()) {
      if (this.arrivals.size <= REMEMBERED_ARRIVALS) break;
      this.arrivals.delete(oldest);
    }
  }

  /** Looks at the context, and returns the exchanges that the last look may not have seen. */
  look(context: readonly TimedExchange[], now: number): readonly TimedExchange[] {
    const last = this.lastLook;
    this.lastLook = { time: now, newestId: context.at(-1)?.id };
    if (!last) return context;
    const lastSeen = context.findLastIndex(({ id }) => id === last.newestId);
    const added = context.slice(lastSeen + 1);
    // After a rewind or a change of branch, what is new to us may be of any age.
    const hasOnlyGrown = lastSeen >= 0 || last.newestId === undefined;
    if (hasOnlyGrown) for (const { id } of added) if (!this.arrivals.has(id)) this.noteArrival(id, last.time);
    return added;
  }

  /** The newest exchanges, back to a pause or to one of unknown age. */
  sinceLastPause(context: readonly TimedExchange[], now: number): readonly TimedExchange[] {
    let earliest = now;
    const beforePause = context.findLastIndex((exchange) => {
      const time = exchange.time ?? this.arrivals.get(exchange.id);
      if (time === undefined || Number.isNaN(time) || earliest - time >= PAUSE_MS) return true;
      earliest = Math.min(earliest, time);
      return false;
    });
    return context.slice(beforePause + 1);
  }
}
