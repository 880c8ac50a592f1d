import { savingsFloor } from "./gate/worth.ts";
import type { CommandFacts } from "./model/command.ts";
import { byteLength } from "./model/text.ts";
import { DEFAULT_SETTINGS, RESULT_KINDS, type Settings, type ToolResult } from "./model/types.ts";
import { classifyCommand } from "./policy/classify-command.ts";
import { holdOf } from "./policy/policy.ts";
import { shortenLog } from "./shorten-log.ts";
import { shortenOutput } from "./shorten-long.ts";
import type { FilterOptions, Untouched, Verdict } from "./verdict.ts";

/** Shortens one result, or says why not. Pure, deterministic, and it does not throw. */
export function filter(result: ToolResult, options: FilterOptions): Verdict {
  try {
    if (!hasReadableCall(result)) {
      return { kind: "untouched", reason: "passthrough", detail: "has arguments of an unexpected type" };
    }
    const given = { ...DEFAULT_SETTINGS, ...options.settings };
    const command = classifyCommand(result.command, given.commands);
    const settings = { ...given, level: command.level ?? given.level };
    const refusal = refusalOf(result, command, settings, options);
    if (refusal) return { kind: "untouched", ...refusal };

    const subject = { result, command, settings };
    const verdict = shortenLog(subject, options) ?? shortenOutput(subject, options);
    // Where the command held a part of the output back, that is the likelier reason why little was saved.
    const wasHeld = verdict.kind === "untouched" && (verdict.reason === "no-noise" || verdict.reason === "too-small");
    return wasHeld && command.hold ? { ...verdict, reason: command.hold } : verdict;
  } catch (error) {
    return { kind: "untouched", reason: "exception", detail: error instanceof Error ? error.message : String(error) };
  }
}

/** A tool's arguments are the model's, and may have any type. Without them, tof cannot tell what was asked for. */
function hasReadableCall({ command, name, input }: ToolResult): boolean {
  const { path, pattern, url, offset, limit } = input ?? {};
  return (
    typeof command === "string" &&
    [name, path, pattern, url].every((value) => typeof (value ?? "") === "string") &&
    [offset, limit].every((value) => Number.isFinite(value ?? 0))
  );
}

/** Why the result is not even read, if there is a reason. */
function refusalOf(
  result: ToolResult,
  command: CommandFacts,
  settings: Settings,
  { wouldRead = result.stdout }: FilterOptions,
): Pick<Untouched, "reason" | "detail"> | undefined {
  const kind = RESULT_KINDS.find((known) => known === (result.tool ?? "shell"));
  if (!kind) return { reason: "passthrough", detail: "results of this tool always pass through" };
  if (settings.tools?.[kind] === false) return { reason: "passthrough", detail: `tools.${kind} is off` };
  if (result.failed && kind === "read") return { reason: "passthrough", detail: "is the read tool's own error" };

  const { length } = result.stdout;
  const hold = holdOf(result, length > settings.maxInputBytes ? length : byteLength(result.stdout), command, settings);
  if (hold) return { reason: hold };
  const floor = savingsFloor(settings, kind === "read").bytes;
  if (wouldRead.length > floor || byteLength(wouldRead) > floor) return undefined;
  return {
    reason: command.hold ?? "too-small",
    detail: `is no longer than the ${floor} bytes that it would have to save`,
  };
}
