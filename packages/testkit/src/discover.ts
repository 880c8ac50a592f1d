import { COMMANDS } from "./capture.ts";
import type { Sandbox } from "./sandbox.ts";

/** For a session in which `tof discover` has something to find. */
export const DISCOVERABLE = [COMMANDS["test-run"], `${COMMANDS["test-run"]} | tail -n 150; echo é`, COMMANDS.small];

/**
 * The bytes that `tof discover` finds to save in the sandbox's transcripts, and those that `tof filter --jsonl` saves.
 * @param outputs What the commands in `DISCOVERABLE` printed, without the runtime's notes.
 */
export function discoverBesideFilter(
  box: Sandbox,
  outputs: string[],
): { findings: Record<string, unknown>; savedByFilter: number } {
  const input = outputs
    .map((output, at) => `${JSON.stringify({ command: DISCOVERABLE[at], exitCode: 0, output })}\n`)
    .join("");
  const shown = box.tof(["filter", "--jsonl"], { input }).stdout.trim().split("\n");
  const bytes = (texts: string[]): number => Buffer.byteLength(texts.join(""));
  return {
    findings: JSON.parse(box.tof(["discover", "--json"]).stdout),
    savedByFilter: bytes(outputs) - bytes(shown.map((line) => JSON.parse(line).output)),
  };
}
