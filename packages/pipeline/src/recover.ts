import { countLines, sampleTokens } from "@tof/core/internal";
import { type Entry, StoreError } from "@tof/recovery";
import { loadConfig } from "./config/load.ts";
import { bestEffort } from "./errors.ts";
import { type Host, storeOf } from "./host.ts";
import { recordMetric } from "./metrics.ts";
import { isShellOutput, mayBeRedacted } from "./redaction.ts";

/** The same call needs no new approval, as one behind `TOF_DISABLE=1` would. */
const RUN_AGAIN =
  "Run the same command or tool call again, unchanged, if it is safe to repeat. If tof shortens its output again, the last line has a new handle.";

export interface RecoveryRequest {
  handle: string;
  /** Where to look for a project's configuration. */
  cwd: string | undefined;
  tool?: string | undefined;
  view(entry: Entry): string;
  /** The text is printed by a command, so that plugins which watch the shell see it. */
  isThroughShell?: boolean;
  /** Who gets the text: by default the model. What a shell gets may be cut or redirected before the model reads it. */
  reader?(entry: Entry, text: string): "model" | "shell" | "person";
}

/** Runs `open`. If the original is not to be had, the error says what the agent can do about it. */
export function withAdvice(open: () => Entry): Entry {
  try {
    return open();
  } catch (error) {
    throw error instanceof StoreError ? new Error(`${error.message}. ${RUN_AGAIN}`, { cause: error }) : error;
  }
}

/** Beside a plugin that may redact, no view is safe. */
function wholeOf(entry: Entry, { isThroughShell }: RecoveryRequest): string {
  const cause = "Another plugin may redact this result";
  if (!isShellOutput(entry)) throw new Error(`${cause}, so only its own tool can show it. ${RUN_AGAIN}`);
  if (!isThroughShell) throw new Error(`${cause}, so run this in the shell: tof-recover ${entry.handle}`);
  return entry.stdout;
}

/**
 * Fetches an original, and counts the recovery against the profiles that made it necessary.
 * It works whatever the mode or configuration: the model may hold the handle already.
 */
export function recover(host: Host, request: RecoveryRequest): { entry: Entry; text: string; isOnlyWhole: boolean } {
  const { handle, cwd, tool } = request;
  const entry = withAdvice(() => storeOf(host).get(handle));
  // A sandbox may let the agent read the store and not write to it.
  bestEffort(() => storeOf(host).noteUse(entry));
  const isOnlyWhole = mayBeRedacted(entry, host);
  const text = isOnlyWhole ? wholeOf(entry, request) : request.view(entry);
  const reader = request.reader?.(entry, text) ?? "model";
  const settings = bestEffort(() => loadConfig(host.paths, cwd).config.metrics);
  if (reader !== "person" && settings?.enabled) {
    const bytes = Buffer.byteLength(text);
    const sizes =
      reader === "model"
        ? { bytesOut: bytes, linesOut: countLines(text), tokensOut: Math.round(sampleTokens(text)) }
        : { bytesOut: 0, linesOut: 0, tokensOut: 0, bytesPrinted: bytes };
    const { runtime, profiles, tool: kind } = entry;
    recordMetric(
      host,
      {
        runtime,
        tool,
        kind,
        handle,
        outcome: "recovered",
        profiles,
        bytesIn: 0,
        linesIn: 0,
        tokensIn: 0,
        ...sizes,
      },
      settings,
    );
  }
  return { entry, text, isOnlyWhole };
}
