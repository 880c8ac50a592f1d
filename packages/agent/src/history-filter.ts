/**
 * Filters a history that keeps its originals, again for each request. What was sent once must be sent again to the
 * byte, so a text follows from its result and the settings alone: no clock, store or other chat can change it.
 */
import { filter } from "@tof/core/internal";
import { bestEffort, filterResult, handlesIn, isDisabledBy, messageOf, type Services } from "@tof/pipeline";
import { type Original, StoreError } from "@tof/recovery";
import { LRUCache } from "lru-cache";
import { type Identified, identify } from "./results.ts";
import { reportOf, type Setup, servicesOf, unlessFaulty } from "./setup.ts";
import type { Report, ToolResult } from "./types.ts";

const CACHED_CHARACTERS = 64_000_000;
/** What a cached result is charged beside its texts. */
const ENTRY_CHARACTERS = 500;
const MINUTE_MS = 60_000;
/** An original is put again after this share of its time to live, which spares a file store a write for each request. */
const RENEWAL_SHARE = 0.1;

interface Filtered {
  digest: string;
  handle: string;
  /** Absent where the model reads the result as it is. */
  text?: string;
  /** Present where the text names the handle. */
  original?: Original;
  /** Present until a request has held the result. */
  report?: Report;
  storedAt?: number;
}

export class HistoryFilter {
  /** Spares the engine the old results of each request. An entry that has gone is worked out again, to the same text. */
  private readonly cache: LRUCache<string, Filtered>;
  private readonly ttlMs: number;
  private hasWarnedOfStore = false;

  constructor(private readonly setup: Setup) {
    this.ttlMs = Math.ceil(setup.settings.config.recovery.ttlMinutes * MINUTE_MS);
    this.cache = new LRUCache({
      maxSize: CACHED_CHARACTERS,
      sizeCalculation: ({ text = "", original }) => ENTRY_CHARACTERS + text.length + (original?.stdout.length ?? 0),
      ttl: this.ttlMs,
      updateAgeOnGet: true,
    });
  }

  /** What the model reads of a result in the request that is about to be sent. */
  send(result: ToolResult, canRecover: boolean): string {
    const filtered = unlessFaulty(this.setup, () => this.filter(identify(result, this.setup), canRecover));
    if (!filtered) return result.text;
    if (filtered.report) this.setup.report(filtered.report);
    filtered.report = undefined;
    this.store(filtered);
    return filtered.text ?? result.text;
  }

  /** The same text, without a report or a write. */
  preview(identified: Identified): string {
    return this.filter(identified, true).text ?? identified.result.stdout;
  }

  /** The original under a handle: from the asking chat's own history, or else from a recent request. */
  find(handle: string, history: readonly ToolResult[]): Original | undefined {
    for (const result of history) {
      const own = bestEffort(() => identify(result, this.setup));
      if (own?.handle !== handle) continue;
      const { stdout, command, tool } = own.result;
      // With tof switched off nothing is filtered, and a handle from before still opens.
      return this.filter(own, true).original ?? { stdout, command, tool, runtime: "agent", profiles: [] };
    }
    return this.cache.peek(keyOf(handle, true))?.original;
  }

  /** Renews the originals that the history does not hold, and that its stubs and footers name. */
  renew(history: readonly ToolResult[]): void {
    const { store, caller } = this.setup;
    const texts = history.map(({ text }) => text).filter((text) => typeof text === "string");
    this.write(() => store.keepAlive?.(caller.session, texts.flatMap(handlesIn)));
  }

  private filter({ result, digest, handle }: Identified, canRecover: boolean): Filtered {
    const filtered: Filtered = { digest, handle };
    if (isDisabledBy(process.env)) return filtered;
    const cached = this.cache.get(keyOf(handle, canRecover));
    if (cached?.digest === digest) return cached;

    const services: Services = {
      ...servicesOf(this.setup),
      newHandle: () => handle,
      // Without a deadline, which a busy process would miss and the next would not.
      judge: filter,
      // The history holds the original, so the text does not wait on a store that may be full.
      store: {
        put(_session, _handle, original) {
          filtered.original = original;
        },
        latest: () => [],
      },
      record(metric) {
        filtered.report = reportOf(metric);
      },
    };
    const outcome = filterResult({ ...this.setup.caller, result, cannotRecover: !canRecover }, services);
    if (outcome.kind === "replaced") filtered.text = outcome.text;
    this.cache.set(keyOf(handle, canRecover), filtered);
    return filtered;
  }

  /** For a process that does not have the history. */
  private store(filtered: Filtered): void {
    const { store, caller, settings } = this.setup;
    const { handle, original, storedAt = Number.NEGATIVE_INFINITY } = filtered;
    if (!original || Date.now() - storedAt < RENEWAL_SHARE * this.ttlMs) return;
    filtered.storedAt = Date.now();
    this.write(() => store.put(caller.session, handle, original, settings.config.recovery));
  }

  private write(change: () => void): void {
    try {
      change();
    } catch (error) {
      const isFull = error instanceof StoreError && error.problem === "full";
      if (isFull || this.hasWarnedOfStore) return;
      this.hasWarnedOfStore = true;
      this.setup.warn(`The store has failed, so originals open only from the history: ${messageOf(error)}`);
    }
  }
}

const keyOf = (handle: string, canRecover: boolean): string => `${handle} ${canRecover}`;
