import { ContextIndex, type Exchange, type Verdict } from "@tof/core";
import type { Config } from "../config/config.ts";
import { bestEffort } from "../errors.ts";
import type { Host } from "../host.ts";
import type { Breaker, Mark } from "../services/breaker.ts";
import { fileServices, type Services } from "../services/services.ts";
import { type Call, type Outcome, passed, unfilteredText } from "./call.ts";
import { copiedMarkerWarning } from "./copied-marker.ts";
import { metricOf } from "./count.ts";
import { type Decision, decide } from "./decide.ts";
import type { TimedOut } from "./judge.ts";
import { type Policy, policyFor } from "./policy.ts";
import { type LostReference, References } from "./references.ts";
import { commit } from "./store.ts";
import { Timeline } from "./timeline.ts";

export interface Examined {
  outcome: Outcome;
  /** The engine's own answer, where it was asked. */
  verdict?: Verdict | TimedOut | undefined;
}

/**
 * The way of every result that one agent reads: decide, store, count. A subagent has a context of its own, and so
 * needs its own Conversation. Hand it every result, those that always pass too: they are counted and watched.
 */
export class Conversation {
  private readonly index = new ContextIndex();
  private readonly timeline = new Timeline();
  private readonly references = new References();

  constructor(private readonly services: Services) {}

  /** Decides what the model reads. It replaces only what passed the gate and, unless it is whole, is stored. */
  handle(call: Call): Outcome {
    return this.examine(call).outcome;
  }

  /** `handle`, for a caller that also explains the outcome. */
  examine(call: Call): Examined {
    const started = process.hrtime.bigint();
    const { services } = this;
    const policy = policyFor(call, services);
    if (policy.kind === "untouched") return { outcome: policy };

    const breaker = services.breaker(call.session);
    const { added, targets } = this.lookAtContext(call);
    const copied = warnOnce(breaker, "marker-copied", copiedMarkerWarning([...added, call.result]));
    const config = { ...policy.config, level: call.level ?? policy.config.level, ...call.settings };
    const context = targets && this.indexOf(targets);
    const decision = decide(call, { settings: config, breaker, context }, services);

    const observing = call.onlyObserved || policy.mode === "observe";
    const outcome = this.settle(decision, call, config, observing);
    this.rememberReference(call, outcome, targets ?? []);
    if (config.metrics.enabled && !call.skipsMetrics) {
      const metric = { ...metricOf(call, decision, outcome, services), ...(observing && { observing }) };
      bestEffort(() => services.record({ ...metric, latencyMs: since(started) }, config.metrics));
    }
    const warning = copied ?? warningWithPass(decision, policy, breaker);
    return { outcome: warning ? { ...outcome, warning } : outcome, verdict: decision.verdict };
  }

  /**
   * The results in this context that refer to text which is not. Ask before each request, or after a compaction,
   * and put each one's full text back. It names them again until that shows in the context, or `repaired` is called.
   */
  lostReferences(context: readonly Exchange[]): LostReference[] {
    return this.references.lostIn(context);
  }

  /** For a repair that gave the model the full text somewhere other than in the result's place. */
  repaired(id: string): void {
    this.references.forget(id);
  }

  /** What is new in the context, and what a reference may point at. */
  private lookAtContext({ id, context, cannotRecover }: Call): {
    added: readonly Exchange[];
    targets?: readonly Exchange[];
  } {
    const now = this.services.now();
    if (id !== undefined) this.timeline.noteArrival(id, now);
    if (!context) return { added: [] };
    const earlier = context.filter((exchange) => exchange.id !== id);
    const added = this.timeline.look(earlier, now);
    // Without an id a reference could not be repaired, and without a footer its text could not be fetched.
    if (id === undefined || cannotRecover) return { added };
    return { added, targets: this.timeline.sinceLastPause(earlier, now) };
  }

  private indexOf(targets: readonly Exchange[]): ContextIndex {
    this.index.update(targets);
    return this.index;
  }

  private settle(decision: Decision, call: Call, config: Config, observing: boolean): Outcome {
    if (decision.kind === "untouched") return passed(decision.reason, decision.detail);
    return observing ? passed("observe") : commit(decision, call, config, this.services);
  }

  private rememberReference(call: Call, outcome: Outcome, context: readonly Exchange[]): void {
    if (call.id === undefined || outcome.kind !== "replaced" || !outcome.targets) return;
    const targets = context.filter(({ id }) => outcome.targets?.includes(id));
    this.references.add(call.id, unfilteredText(call), targets);
  }
}

/** One result on its own, for a hook that lives no longer than that. */
export const handle = (call: Call, host: Host): Outcome => new Conversation(fileServices(host)).handle(call);

/** Marks the session if there is a warning, and returns the warning only the first time. */
function warnOnce(breaker: Breaker, mark: Mark, warning: string | undefined): string | undefined {
  if (!warning || breaker.has(mark)) return undefined;
  breaker.add(mark);
  return warning;
}

/** It waits for a result that passes, since some hooks can answer with either a text or a warning. */
function warningWithPass(decision: Decision, { warnings }: Policy, breaker: Breaker): string | undefined {
  if (decision.kind !== "untouched") return undefined;
  return decision.warning ?? warnOnce(breaker, "config-warned", warnings.map((text) => `tof: ${text}`).join("\n"));
}

/** Milliseconds, to a tenth. */
const since = (started: bigint): number => Number((process.hrtime.bigint() - started) / 100_000n) / 10;
