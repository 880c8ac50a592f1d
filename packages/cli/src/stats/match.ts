import type { ReadEvent } from "@tof/adapter-kit";
import { timeOf } from "../transcripts/admission.ts";
import type { Read } from "./counted.ts";

const MINUTE_MS = 60_000;
/** The runtime's own words around a result, such as an exit line or a reminder. */
const MOST_BYTES_APART = 600;

/**
 * Finds the metric of a result in a transcript. Metrics name no session or call, so it goes by the footer's handle,
 * or else by runtime, kind, time and size.
 */
export class MetricIndex {
  private readonly byHandle = new Map<string, Read>();
  private readonly byMinute = new Map<string, Read[]>();

  constructor(reads: Iterable<Read>) {
    for (const read of reads) {
      if (read.handle) {
        this.byHandle.set(read.handle, read);
        continue;
      }
      const key = `${read.runtime} ${read.kind} ${Math.floor(read.time / MINUTE_MS)}`;
      const ofMinute = this.byMinute.get(key) ?? [];
      ofMinute.push(read);
      this.byMinute.set(key, ofMinute);
    }
  }

  withHandle(handles: readonly string[]): Read | undefined {
    return handles.map((handle) => this.byHandle.get(handle)).findLast(Boolean);
  }

  /** The nearest in size, among those of the same or the next minute that `accepts` takes. */
  near(event: ReadEvent, runtime: string, accepts: (read: Read) => boolean): Read | undefined {
    const kind = event.decoded?.result.tool ?? (event.decoded ? "shell" : "other");
    const minute = Math.floor(timeOf(event) / MINUTE_MS);
    const candidates = [-1, 0, 1].flatMap((step) => this.byMinute.get(`${runtime} ${kind} ${minute + step}`) ?? []);
    if (candidates.length === 0) return undefined;
    const bytes = Buffer.byteLength(event.text);
    const apart = ({ bytesOut }: Read): number => Math.abs(bytesOut - bytes);
    return candidates
      .filter((read) => apart(read) <= MOST_BYTES_APART && accepts(read))
      .sort((a, b) => apart(a) - apart(b))[0];
  }
}
