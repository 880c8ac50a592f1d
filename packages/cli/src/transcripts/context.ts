/**
 * Follows what one conversation's context holds. A result is sent again with every request until it leaves the
 * context, so what tof saved on it counts once for each of those requests.
 */
import type { CallEvent, ReadEvent, SummaryEvent, UsageEvent } from "@tof/adapter-kit";
import { sampleTokens } from "@tof/core/internal";
import { type HistoryResult, planRetirement } from "@tof/pipeline";
import { dayOf } from "../report/time.ts";
import { timeOf } from "./admission.ts";
import { type Measured, nothingMeasured, type Point, type Replaceable } from "./measured.ts";

/** A request this much smaller than the one before has lost results, by a rewind or a clearing that left no row. */
const SHARP_FALL = 0.7;
/** No tokenizer counts under half of the estimate. A proxy that makes its usage up may. */
const LEAST_OF_ESTIMATE = 0.5;
/** With results this large, whatever else a request added hardly matters. */
const LARGE_STEP_TOKENS = 2000;
/** More than any context holds. */
const MAX_HISTORY_CHARACTERS = 8_000_000;

/** A result, and what tof did or would have done with it. */
export interface Entry {
  /** As the transcript has it. */
  tokens: number;
  /** How many fewer it has with tof. */
  saved?: number;
  /** Its text with tof, where that is not the transcript's. */
  shown?: string | undefined;
  /** It brings an original back, so without tof there would have been no such call. */
  isReadBack?: boolean;
}

/** Tokens in the context, as the transcript has it. */
const emptyContext = () => ({
  results: 0,
  calls: 0,
  thinking: 0,
  /** How many fewer there are with tof. */
  saved: 0,
  /** Since the last request. */
  newResults: 0,
  newReadBack: 0,
});

type Context = ReturnType<typeof emptyContext>;

export class ContextLedger {
  private readonly measured = nothingMeasured();
  private readonly points: Point[] = [];
  private day: string | undefined;
  private context = emptyContext();
  private contextAtLastUsage = emptyContext();
  private last = { input: 0, output: 0, isCounted: false };
  private fixed: number | undefined;
  private history: HistoryResult[] = [];
  private historyCharacters = 0;
  /** By call, for the results that a retirement keeps. */
  private readonly entries = new Map<string, Pick<Entry, "tokens" | "saved">>();
  /** The latest compaction, until it is plain that it was a summary and no retirement. */
  private compaction: { replaceable: Replaceable | undefined } | undefined;

  /** @param isReplay The conversation ran without tof. */
  constructor(
    private readonly runtime: string,
    private readonly isReplay: boolean,
  ) {}

  call({ input }: CallEvent): void {
    this.context.calls += sampleTokens(JSON.stringify(input) ?? "");
  }

  read(event: ReadEvent, { tokens, saved = 0, shown = event.text, isReadBack }: Entry): void {
    const { context } = this;
    context.results += tokens;
    if (event.isKept) {
      this.compaction = undefined;
      const before = this.entries.get(event.callId);
      // One that has changed is a stub now.
      if (before?.tokens === tokens) context.saved += before.saved ?? 0;
    } else {
      const change = isReadBack ? -tokens : saved;
      if (change !== 0) this.entries.set(event.callId, { tokens, saved: change });
      context.saved += change;
      context.newResults += tokens;
      if (isReadBack) context.newReadBack += tokens;
    }
    const { tool = "shell", input, command, failed } = event.decoded?.result ?? { tool: "other" as const };
    this.history.push({ tool, input, command, failed, text: shown, isAnswered: false });
    this.historyCharacters += shown.length;
    while (this.historyCharacters > MAX_HISTORY_CHARACTERS)
      this.historyCharacters -= this.history.shift()?.text.length ?? this.historyCharacters;
  }

  /** In a replay: with tof, the agent would have needed one more request here, for an original of this size. */
  supposeRecovery(tokens: number): void {
    this.context.saved -= tokens;
    if (!this.last.isCounted) return;
    const sent = Math.max(0, this.last.input - this.context.saved);
    const { input } = this.measured;
    input.withTof += sent;
    input.furtherRequests++;
    input.furtherTokens += sent;
  }

  usage(event: UsageEvent, isAdmitted: boolean): void {
    const input = event.input + event.cacheRead;
    if (input > 0 && !event.continues) this.request(event, input, isAdmitted);
    else if (this.last.isCounted) {
      this.measured.input.withTof += input;
      this.measured.input.withoutTof += input;
    }
    this.last.output += event.output;
    this.context.thinking += event.thinking ?? 0;
  }

  summary(event: SummaryEvent, isAdmitted: boolean): void {
    this.settleCompaction();
    if (isAdmitted) this.compaction = { replaceable: event.hasInstructions ? undefined : this.tryRetiring(event) };
    this.forget();
  }

  forget(): void {
    this.context = emptyContext();
    this.contextAtLastUsage = emptyContext();
    this.last = { input: 0, output: 0, isCounted: false };
    this.history = [];
    this.historyCharacters = 0;
  }

  close(): Measured {
    this.settleCompaction();
    return { ...this.measured, longest: { day: this.day, points: this.points } };
  }

  private request(event: UsageEvent, recorded: number, isAdmitted: boolean): void {
    this.settleCompaction();
    if (recorded < SHARP_FALL * this.last.input) this.forget();
    const carried = event.isLate ? this.contextAtLastUsage : this.context;
    const isUsable = recorded >= LEAST_OF_ESTIMATE * (carried.results + carried.calls);
    this.fixed ??= Math.max(0, recorded - carried.results - carried.calls);
    if (isAdmitted && isUsable) this.count(event, recorded, carried);
    else if (isAdmitted) this.measured.input.requestsWithoutUsage++;

    this.last = { input: recorded, output: 0, isCounted: isAdmitted && isUsable };
    this.contextAtLastUsage = this.context;
    this.context = { ...this.context, newResults: 0, newReadBack: 0 };
    for (let at = this.history.length - 1; this.history[at]?.isAnswered === false; at--)
      (this.history[at] as HistoryResult).isAnswered = true;
  }

  private count(event: UsageEvent, recorded: number, carried: Context): void {
    const { input, usageRatios } = this.measured;
    const withTof = this.isReplay ? Math.max(0, recorded - carried.saved) : recorded;
    const withoutTof = this.isReplay ? recorded : Math.max(0, recorded + carried.saved);
    input.requests++;
    input.withTof += withTof;
    if (carried.newReadBack > 0 && carried.newReadBack === carried.newResults) {
      input.furtherRequests++;
      input.furtherTokens += withTof;
    } else input.withoutTof += withoutTof;

    const growth = recorded - this.last.input - this.last.output;
    if (this.last.input > 0 && carried.newResults >= LARGE_STEP_TOKENS) usageRatios.push(growth / carried.newResults);
    if (this.points.length === 0 && !Number.isNaN(timeOf(event))) this.day = dayOf(timeOf(event));
    this.points.push({ withoutTof, ...this.bandsOf(withTof, carried) });
  }

  /** Results and calls are estimated, the fixed part is the first request, and messages are the rest. */
  private bandsOf(total: number, carried: Context): Omit<Point, "withoutTof"> {
    const fixed = Math.min(total, this.fixed ?? 0);
    const results = Math.min(total - fixed, Math.max(0, carried.results - (this.isReplay ? carried.saved : 0)));
    const calls = Math.min(total - fixed - results, carried.calls);
    return { fixed, results, calls, messages: total - fixed - results - calls };
  }

  /** The size at which the runtime summarised stands for its threshold. */
  private tryRetiring({ tokens, durationMs }: SummaryEvent): Replaceable | undefined {
    const { context, last } = this;
    const thresholdTokens = tokens ?? last.input + last.output + context.newResults;
    const contextTokens = thresholdTokens - (this.isReplay ? context.saved : 0);
    const thinkingTokens = Math.min(context.thinking, this.bandsOf(contextTokens, context).messages);
    const plan = planRetirement({ results: this.history, contextTokens, thresholdTokens, thinkingTokens });
    if (!plan || thresholdTokens === 0) return undefined;
    return { runtime: this.runtime, left: plan.tokensAfter / thresholdTokens, durationMs };
  }

  private settleCompaction(): void {
    if (!this.compaction) return;
    this.measured.summaries++;
    if (this.compaction.replaceable) this.measured.replaceable.push(this.compaction.replaceable);
    this.compaction = undefined;
  }
}
