import { countLines } from "@tof/core/internal";
import type { HistoryResult } from "./plan.ts";

/** Originals that a retirement stored bear this name, so that their recoveries are counted apart. */
export const RETIRE_PROFILE = { name: "retire", version: 1 };

const STUB_START = "[tof: old result removed";
const NAMED_HANDLE = /^\[tof: .{0,2000}? (\d{15})\b/gm;

export const isStub = (text: string): boolean => text.startsWith(STUB_START);

/** The handles that the footers and stubs in a text name. */
export const handlesIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(NAMED_HANDLE), ([, handle = ""]) => handle)),
];

/**
 * The line that stands in place of a retired result.
 * @param recovery The command that gives the original, with its handle.
 * @param original What that command gives, where it is more than the model was shown.
 */
export function stubOf(result: HistoryResult, recovery: string, original = result.text): string {
  const lines = countLines(original);
  const facts = [`${lines} ${lines === 1 ? "line" : "lines"}`, noteOn(result)];
  return `${STUB_START} to make room, ${facts.filter(Boolean).join("; ")}] original: ${recovery}`;
}

function noteOn({ tool = "shell", failed }: HistoryResult): string | undefined {
  if (failed) return tool === "shell" ? "the command failed" : "the call failed";
  return tool === "read" ? "the file may have changed since" : undefined;
}
