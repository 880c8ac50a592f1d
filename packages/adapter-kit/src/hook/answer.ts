import { writeFileSync } from "node:fs";
import {
  bestEffort,
  endSession,
  fileServices,
  filterResult,
  type Host,
  type Outcome,
  PROBE_VARIABLE,
} from "@tof/pipeline";
import type { Hook } from "./contract.ts";

/** The hook's answer to one payload. No answer leaves the result as it is, and disturbs no other hook. */
export function answerPayload<Native>(hook: Hook<Native>, payload: unknown, host: Host): object | undefined {
  const call = hook.decode(payload, host);
  if (!call) return undefined;
  if ("isSessionEnd" in call) {
    endSession(host, call.session, call.cwd);
    return undefined;
  }
  const outcome = filterResult(call, fileServices(host));
  reportToProbe(outcome, host);
  if (outcome.kind === "replaced") return hook.encode?.(outcome.text, call.native);
  return outcome.warning === undefined ? undefined : hook.warn?.(outcome.warning);
}

/** Tells `tof doctor` what became of its sample. */
export function reportToProbe(outcome: Outcome, { env }: Host): void {
  const report = env[PROBE_VARIABLE];
  if (report)
    bestEffort(() => writeFileSync(report, JSON.stringify({ ...outcome, verdict: undefined }), { flag: "wx" }));
}
