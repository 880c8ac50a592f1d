import { existsSync, readFileSync, rmSync } from "node:fs";
import type { Outcome } from "@tof/pipeline";

/** Reads the outcome of the last sample. It deletes the file, since a hook never overwrites one. */
export function takeOutcome(report: string): Outcome {
  if (!existsSync(report)) throw new Error("the hook ran, but tof's filter did not start");
  const outcome = JSON.parse(readFileSync(report, "utf8")) as Outcome;
  rmSync(report);
  return outcome;
}

/** The command and the handle in a replacement's footer. */
export function footerIn(shown: string): { command: string; handle: string } | undefined {
  const [, command, handle] = /\] original: (.{1,4096} (\d{15}))$/m.exec(shown) ?? [];
  return command && handle ? { command, handle } : undefined;
}
