import { writeFileSync } from "node:fs";
import { bestEffort, endSession, type Host, handle, PROBE_VARIABLE } from "@tof/pipeline";
import { RECOVER_COMMAND } from "../layout.ts";
import type { Hook } from "./contract.ts";

/** The hook's answer to one payload. No answer leaves the result as it is, and disturbs no other hook. */
export function answerPayload<Native>(hook: Hook<Native>, payload: unknown, host: Host): object | undefined {
  const event = hook.decode(payload);
  if (event?.kind === "session-end") endSession(host, event.session, event.cwd);
  if (event?.kind !== "result") return undefined;
  const { runtime, maxShownBytes } = hook;
  const recoverCommand = hook.recoverCommand?.(host) ?? RECOVER_COMMAND;
  const onlyObserved = event.onlyObserved || !hook.encode;
  const outcome = handle({ ...event, runtime, maxShownBytes, recoverCommand, onlyObserved }, host);
  const report = host.env[PROBE_VARIABLE];
  if (report) bestEffort(() => writeFileSync(report, JSON.stringify(outcome), { flag: "wx" }));
  if (outcome.kind === "replaced") return hook.encode?.(event.native, outcome.text);
  return outcome.warning === undefined ? undefined : hook.warn?.(outcome.warning);
}
