import { isAskedAgain } from "./context/asked-again.ts";
import { savingsFloor } from "./gate/worth.ts";
import type { CommandFacts } from "./model/command.ts";
import { byteLength } from "./model/text.ts";
import { DEFAULT_SETTINGS, RESULT_KINDS, type Settings, type ToolResult } from "./model/types.ts";
import { classifyCommand } from "./policy/classify-command.ts";
import { holdOf } from "./policy/policy.ts";
import { shorten } from "./shorten.ts";
import type { FilterOptions, Untouched, Verdict } from "./verdict.ts";

/** Shortens one result, or says why not. Pure, deterministic, and it does not throw. */
export function filter(result: ToolResult, options: FilterOptions): Verdict {
  try {
    const given = { ...DEFAULT_SETTINGS, ...options.settings };
    const command = classifyCommand(result.command, given.commands);
    const settings = { ...given, level: command.level ?? given.level };
    const refusal = refusalOf(result, command, settings, options);
    if (refusal) return { kind: "untouched", ...refusal };

    const isRepeat = options.context !== undefined && isAskedAgain(result, options.context.exchanges);
    if (isRepeat && result.tool === "read") {
      return { kind: "untouched", reason: "file-contents", detail: "was asked for again, after a reference" };
    }
    const verdict = shorten({ result, command, settings }, isRepeat ? { ...options, context: undefined } : options);
    const wasHeld = verdict.kind === "untouched" && (verdict.reason === "no-noise" || verdict.reason === "too-small");
    return wasHeld && command.hold ? { ...verdict, reason: command.hold } : verdict;
  } catch (error) {
    return { kind: "untouched", reason: "exception", detail: error instanceof Error ? error.message : String(error) };
  }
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
