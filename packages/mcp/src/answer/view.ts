import type { Answer, Call } from "../tool.ts";
import { capped } from "./cap.ts";
import { settingsAt } from "./settings.ts";
import { type Source, store } from "./store.ts";

export const joinLines = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? part.replace(/\n$/, "") : [])).join("\n");

/** The text as it came. @param reason For the metrics. */
export function rawAnswer(call: Call, source: Source, reason: string, status?: string): Answer {
  const { problem } = settingsAt(call.host, source.cwd);
  const text = joinLines(capped(call, source), problem && `[tof: not filtered, because of ${problem}]`, status);
  return { text, measured: { ...source, outcome: "untouched", reason } };
}

/** A view that says all that its source does. */
export const wholeView = (call: Call, source: Source, text: string): Answer => ({
  text: capped(call, { ...source, raw: text }),
  measured: source,
});

/**
 * A view that leaves something out, and so is shown only once its source is stored.
 * @param unabridged What to show in its place where nothing may be left out.
 */
export function partialView(call: Call, source: Source, text: string, unabridged = source.raw): Answer {
  const stored = settingsAt(call.host, source.cwd).mayOmit ? store(call, source) : undefined;
  if (!stored || "fault" in stored)
    return rawAnswer(call, { ...source, raw: unabridged }, stored ? "store-failed" : "off");
  const shown = capped(call, { ...source, raw: text });
  return { text: joinLines(shown, `[tof: summary] original: ${stored.recovery}`), measured: source };
}
