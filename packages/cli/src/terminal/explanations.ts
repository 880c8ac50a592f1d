import type { Level, Mode, Outcome, PassReason } from "@tof/pipeline";
import { printError } from "./print.ts";

export const MODE_MEANINGS: Record<Mode, string> = {
  off: "tof does nothing",
  observe: "savings are measured; the model still reads the original",
  safe: "output is replaced once it has passed the gate and its original is stored",
};

export const LEVEL_MEANINGS: Record<Level, string> = {
  strict: "only repeated lines and passing TAP go, from simple commands that succeed",
  normal: "recognised noise goes from any command, compound or failing",
  aggressive: "recognised noise goes, and long output may be cut to a budget",
};

const PASS_REASONS: Record<PassReason, string> = {
  disabled: "TOF_DISABLE is set",
  off: "tof is off",
  observe: "the mode is observe",
  passthrough: "the configuration lets this command or kind of result pass",
  recovered: "it is a recovered original",
  "already-filtered": "tof has filtered it already",
  "file-contents": "it is a file's text, or comes from a command that may print one, and agents copy that into edits",
  "colour-matters": "its colours carry meaning",
  "security-scan": "the command is a security scan or an audit",
  deployment: "the command is a deployment",
  migration: "the command is a migration",
  destructive: "the command is destructive",
  interrupted: "the command did not finish",
  binary: "it is not valid text",
  "too-large": "it is over maxInputBytes or 500,000 lines, or would still be far more than the runtime shows",
  "whole-unavailable":
    "the runtime had cut it, and its saved copy was unreadable or may lack another plugin's redaction",
  "not-strict": "strict needs a simple command, exit code 0 and an empty stderr",
  "no-noise": "no profile found anything to drop",
  "too-small": "the saving is too small",
  violation: "the gate refused the plan",
  exception: "the engine failed",
  timeout: "the engine took too long",
  "breaker-open": "the session's circuit breaker is open",
  "invalid-config": "the configuration is invalid",
  "always-passes": "answers to edits, failed reads, subagents' reports and unknown tools are never filtered",
  "profile-disabled": "the configuration disables the profile",
  "store-full": "the recovery store is full",
  "store-failed": "the original could not be stored",
};

/** Where the whole sentence is too long for a table's cell. */
const BRIEF_REASONS: Partial<Record<PassReason, string>> = {
  passthrough: "the configuration lets it pass",
  recovered: "recovered originals",
  "file-contents": "file contents",
  "security-scan": "security scans and audits",
  deployment: "deployments",
  migration: "migrations",
  destructive: "destructive commands",
  interrupted: "unfinished commands",
  binary: "not valid text",
  "too-large": "too many bytes or lines",
  "whole-unavailable": "cut, and the rest unavailable",
  "not-strict": "outside strict's conditions",
  "no-noise": "no profile found noise",
  "too-small": "too small a saving",
  "always-passes": "edits, subagents and other tools",
  "breaker-open": "the circuit breaker is open",
};

/** Reasons that only the reports give. */
const REPORTED_REASONS = new Map([["out-of-reach", "out of a hook's reach"]]);

/** A reason from a newer tof is shown by its name. */
export const briefReason = (reason: string): string =>
  Object.hasOwn(PASS_REASONS, reason)
    ? (BRIEF_REASONS[reason as PassReason] ?? PASS_REASONS[reason as PassReason])
    : (REPORTED_REASONS.get(reason) ?? reason);

export const explain = (reason: PassReason, detail?: string): string =>
  PASS_REASONS[reason] + (detail ? `: ${detail}` : "");

const FAULTS: readonly PassReason[] = [
  "invalid-config",
  "store-failed",
  "store-full",
  "violation",
  "exception",
  "timeout",
];
const reported = new Set<PassReason>();

/** Tells the user, once for each kind, of a passthrough that something is wrong with. */
export function reportFault(outcome: Outcome): void {
  if (outcome.kind === "replaced" || !FAULTS.includes(outcome.reason) || reported.has(outcome.reason)) return;
  reported.add(outcome.reason);
  printError(`output passed through, because ${explain(outcome.reason, outcome.detail)}`);
}
