import { countLines } from "@tof/core/internal";
import type { HistoryResult } from "./plan.ts";

/**
 * The line that stands in place of a retired result.
 * @param recovery The command that gives the original, with its handle.
 * @param original What that command gives, where it is more than the model was shown.
 */
export function stubOf(result: HistoryResult, recovery: string, original = result.text): string {
  const lines = countLines(original);
  const facts = [`old result removed to make room, ${lines} ${lines === 1 ? "line" : "lines"}`, noteOn(result)];
  return `[tof: ${facts.filter(Boolean).join("; ")}] original: ${recovery}`;
}

function noteOn({ tool = "shell", failed }: HistoryResult): string | undefined {
  if (failed) return tool === "shell" ? "the command failed" : "the call failed";
  return tool === "read" ? "the file may have changed since" : undefined;
}
