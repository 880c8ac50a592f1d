import { createHash } from "node:crypto";
import type { ReadEvent, SummaryEvent, UsageEvent } from "@tof/adapter-kit";

type Dated = ReadEvent | UsageEvent | SummaryEvent;

/** Milliseconds since the epoch; NaN where the transcript does not say. */
export const timeOf = ({ time }: Dated): number => new Date(time ?? Number.NaN).getTime();

/** Lets each event count once, though a resumed or forked session repeats it. Of each it keeps six bytes. */
export class Admission {
  repeatedResults = 0;
  private readonly seen = new Set<number>();
  private earliest = Number.POSITIVE_INFINITY;
  private latest = Number.NEGATIVE_INFINITY;

  constructor(private readonly since = Number.NEGATIVE_INFINITY) {}

  /** Of the events that were admitted, in ISO 8601. */
  get period(): { from?: string; to?: string } {
    if (this.earliest > this.latest) return {};
    return { from: new Date(this.earliest).toISOString(), to: new Date(this.latest).toISOString() };
  }

  /** Whether the event is recent enough, and new. Some providers number their calls anew, so the text has a say. */
  admits(event: Dated, runtime: string): boolean {
    const time = timeOf(event);
    if (time < this.since) return false;
    const hash = createHash("sha1").update(`${runtime} ${event.kind} ${event.id}\n`);
    const key = (event.kind === "read" ? hash.update(event.text) : hash).digest().readUIntBE(0, 6);
    if (this.seen.has(key)) {
      if (event.kind === "read") this.repeatedResults++;
      return false;
    }
    this.seen.add(key);
    if (time < this.earliest) this.earliest = time;
    if (time > this.latest) this.latest = time;
    return true;
  }
}
