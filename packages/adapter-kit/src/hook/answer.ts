import { writeFileSync } from "node:fs";
import { bestEffort, type Call, endSession, type Host, handle, type Outcome, PROBE_VARIABLE } from "@tof/pipeline";
import { RECOVER_COMMAND } from "../layout.ts";
import type { Hook, ResultEvent } from "./contract.ts";

/** The hook's answer to one payload. No answer leaves the result as it is, and disturbs no other hook. */
export function answerPayload<Native>(hook: Hook<Native>, payload: unknown, host: Host): object | undefined {
  const event = hook.decode(payload);
  if (event?.kind === "session-end") endSession(host, event.session, event.cwd);
  if (event?.kind !== "result") return undefined;
  const reviewed = hook.review ? hook.review(event, host) : event;
  if (!reviewed) return undefined;
  const outcome = handle(callOf(hook, reviewed, host), host);
  reportToProbe(outcome, host);
  if (outcome.kind === "replaced") return hook.encode?.(event.native, outcome.text);
  return outcome.warning === undefined ? undefined : hook.warn?.(outcome.warning);
}

export function callOf<Native>(hook: Hook<Native>, event: ResultEvent<Native>, host: Host): Call {
  const { runtime, maxShownBytes } = hook;
  const recoverCommand = hook.recoverCommand?.(host) ?? RECOVER_COMMAND;
  return { ...event, runtime, maxShownBytes, recoverCommand, onlyObserved: event.onlyObserved || !hook.encode };
}

/** Tells `tof doctor` what became of its sample. */
export function reportToProbe(outcome: Outcome, { env }: Host): void {
  const report = env[PROBE_VARIABLE];
  if (report) bestEffort(() => writeFileSync(report, JSON.stringify(outcome), { flag: "wx" }));
}
