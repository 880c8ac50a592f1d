/**
 * The way of every result, whoever brings it: may it be touched, what does the engine say, store the original, count.
 * A result is judged alone. A session's breaker only decides whether the engine is asked.
 */
import { countLines, type Filtered, RESULT_KINDS } from "@tof/core/internal";
import type { Config } from "../config/config.ts";
import { bestEffort } from "../errors.ts";
import { canRecover } from "../redaction.ts";
import { noteActivity } from "../retention.ts";
import type { Breaker } from "../services/breaker.ts";
import type { Services } from "../services/services.ts";
import { type Call, type Outcome, passed } from "./call.ts";
import { metricOf } from "./count.ts";
import { isFault, type Judged } from "./judge.ts";
import { policyFor } from "./policy.ts";
import { storeShortened } from "./store.ts";

/** Decides what the model reads. Hand it every result, those that always pass too, so that they are counted. */
export function filterResult(call: Call, services: Services): Outcome {
  const started = process.hrtime.bigint();
  const policy = policyFor(call, services);
  noteActivity(services.store, call.session, policy.kind === "on" ? policy.config : undefined);
  if (policy.kind === "untouched") return policy;

  const config = { ...policy.config, level: call.level ?? policy.config.level, ...call.settings };
  const observing = call.onlyObserved === true || policy.mode === "observe";
  const breaker = services.breaker(call.session);
  const outcome = reasonNotToAsk(call, breaker) ?? shorten(call, config, observing, services);
  const warning = tellBreaker(breaker, outcome.verdict) ?? configWarning(outcome, policy.warnings, breaker);

  if (config.metrics.enabled && !call.skipsMetrics) {
    const metric = { ...metricOf(call, outcome, services), ...(observing && { observing }) };
    bestEffort(() => services.record({ ...metric, latencyMs: millisecondsSince(started) }, config.metrics));
  }
  return warning ? { ...outcome, warning } : outcome;
}

function reasonNotToAsk({ result, unfiltered }: Call, breaker: Breaker): Outcome | undefined {
  const tool = result.tool ?? "shell";
  const isFailedRead = tool === "read" && result.failed;
  if (isFailedRead || !RESULT_KINDS.some((kind) => kind === tool)) return passed("always-passes");
  if (unfiltered) return passed("disabled");
  return breaker.isOpen ? passed("breaker-open") : undefined;
}

/** Asks the engine. A text that lacks something is shown only once the original is stored. */
function shorten(call: Call, config: Config, observing: boolean, services: Services): Outcome {
  const { result, cut } = call;
  const stdout = cut ? bestEffort(() => cut.readWhole(config.maxInputBytes)) : result.stdout;
  if (stdout === undefined) return passed("whole-unavailable");

  const handle = services.newHandle();
  const verdict = services.judge(
    { ...result, stdout },
    {
      settings: config,
      recoverCommand: canRecover(call, stdout) ? `${call.recoverCommand} ${handle}` : undefined,
      wouldRead: cut?.wouldRead,
      maxShownBytes: call.maxShownBytes,
      profiles: services.profiles,
    },
  );
  if (verdict.kind === "untouched") return { verdict, ...passed(verdict.reason, verdict.detail) };
  if (call.maxShownLines !== undefined && countLines(verdict.text) > call.maxShownLines)
    return { ...passed("too-small", "the runtime would cut the shorter text too"), verdict };
  if (observing) return { ...passed("observe"), verdict };

  const replaced = { kind: "replaced", text: withRuntimesWords(call, verdict), verdict } as const;
  if (verdict.isWhole) return replaced;
  const failure = storeShortened({ handle, stdout, profiles: verdict.profiles }, call, config, services);
  return failure ? { ...failure, verdict } : { ...replaced, handle };
}

function withRuntimesWords({ head = "", tail = "" }: Call, { text }: Filtered): string {
  const wouldJoinFooter = tail !== "" && !tail.startsWith("\n") && !text.endsWith("\n");
  return head + text + (wouldJoinFooter ? "\n" : "") + tail;
}

/** Returns a warning if this verdict opens the breaker. */
function tellBreaker(breaker: Breaker, verdict: Judged | undefined): string | undefined {
  if (!verdict) return undefined;
  if (verdict.kind === "untouched" && isFault(verdict)) {
    const opens = breaker.strike();
    return opens
      ? `tof has stopped filtering in this session after three faults in a row (${verdict.detail}). It tries again in a few minutes.`
      : undefined;
  }
  // Only a run of the profiles shows that they work again; a result that was held back shows nothing.
  if ("plan" in verdict) breaker.reset();
  return undefined;
}

/** Given once a session, and with a result that passes, since some hooks can answer with a text or a warning only. */
function configWarning(outcome: Outcome, warnings: string[], breaker: Breaker): string | undefined {
  if (outcome.kind === "replaced" || warnings.length === 0 || !breaker.isFirstWarning()) return undefined;
  return warnings.map((text) => `tof: ${text}`).join("\n");
}

/** To a tenth. */
const millisecondsSince = (started: bigint): number => Number((process.hrtime.bigint() - started) / 100_000n) / 10;
