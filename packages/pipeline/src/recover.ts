import { countLines } from "@tof/core";
import type { Entry } from "@tof/recovery";
import { loadConfig } from "./config/load.ts";
import { bestEffort } from "./errors.ts";
import { type Host, storeOf } from "./host.ts";
import { recordMetric } from "./metrics.ts";

/**
 * Fetches an original, and counts the recovery against the profiles that made it necessary.
 * It works whatever the mode or configuration: the model may hold the handle already.
 */
export function recover(
  host: Host,
  request: { handle: string; cwd: string; tool?: string; view(entry: Entry): string },
): { entry: Entry; text: string } {
  const entry = storeOf(host).get(request.handle);
  const text = request.view(entry);
  if (bestEffort(() => loadConfig(host.paths, request.cwd).config.metrics.enabled)) {
    const { runtime, profiles } = entry;
    const sizes = { bytesIn: 0, linesIn: 0, bytesOut: Buffer.byteLength(text), linesOut: countLines(text) };
    recordMetric(host, { runtime, tool: request.tool, outcome: "recovered", profiles, ...sizes });
  }
  return { entry, text };
}
