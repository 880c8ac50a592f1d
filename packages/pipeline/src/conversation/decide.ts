import { type ContextIndex, type Filtered, RESULT_KINDS, type Settings, type Verdict } from "@tof/core";
import { bestEffort } from "../errors.ts";
import type { Breaker } from "../services/breaker.ts";
import type { Services } from "../services/services.ts";
import { type Call, type Passed, type PassReason, passed } from "./call.ts";
import type { TimedOut } from "./judge.ts";

/** A shorter text that has passed the gate. Unless it is whole, it names `handle`, and `original` must be stored first. */
export interface Proposal {
  kind: "proposal";
  verdict: Filtered;
  handle: string;
  original: string;
}

export type Decision = Proposal | (Passed & { verdict?: Verdict | TimedOut; warning?: string });

interface Circumstances {
  settings: Settings;
  breaker: Breaker;
  context: ContextIndex | undefined;
}

const STRIKES: readonly PassReason[] = ["violation", "exception", "timeout"];

/** File contents also arrive through the shell. These are the only profiles that touch them. */
const WITHOUT_FILE_PROFILES = { "line-numbers": false, references: false };

/** Asks the engine, under the breaker. It stores and counts nothing. */
export function decide(
  call: Call,
  { settings, breaker, context }: Circumstances,
  { judge, newHandle, profiles }: Services,
): Decision {
  const { result, cut } = call;
  const tool = result.tool ?? "shell";
  const isFailedRead = tool === "read" && result.failed;
  if (isFailedRead || !RESULT_KINDS.some((kind) => kind === tool)) return passed("always-passes");
  if (call.unfiltered) return passed("disabled");
  if (breaker.isOpen) return passed("breaker-open");
  const readsAreStopped = breaker.has("marker-copied");
  if (readsAreStopped && tool === "read") return passed("marker-copied");
  const original = cut ? bestEffort(() => cut.readWhole(settings.maxInputBytes)) : result.stdout;
  if (original === undefined) return passed("whole-unavailable");

  const handle = newHandle();
  const verdict = judge(
    { ...result, stdout: original },
    {
      settings: readsAreStopped
        ? { ...settings, profiles: { ...settings.profiles, ...WITHOUT_FILE_PROFILES } }
        : settings,
      recoverCommand: `${call.recoverCommand} ${handle}`,
      wouldRead: cut?.wouldRead,
      maxShownBytes: call.maxShownBytes,
      context,
      profiles,
    },
  );
  const warning = tellBreaker(breaker, verdict);
  if (verdict.kind === "untouched") return { ...passed(verdict.reason, verdict.detail), verdict, warning };
  if (call.cannotRecover && !verdict.isWhole) return { ...passed("cannot-recover"), verdict };
  return { kind: "proposal", verdict, handle, original };
}

/** Returns a warning if this verdict opens the breaker. */
function tellBreaker(breaker: Breaker, verdict: Verdict | TimedOut): string | undefined {
  if (verdict.kind === "untouched" && STRIKES.includes(verdict.reason)) {
    const opens = breaker.strike();
    return opens
      ? `tof has stopped filtering in this session after three faults in a row (${verdict.detail}).`
      : undefined;
  }
  // Only a run of the profiles shows that they work again; a result that was held back shows nothing.
  if ("plan" in verdict) breaker.reset();
  return undefined;
}
