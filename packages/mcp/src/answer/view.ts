/** Answers in the server's own words. The pipeline allows, stores and counts them. */
import type { Passed } from "@tof/pipeline";
import type { Call } from "../call.ts";
import { type Answer, RECOVER_TOOL } from "../tool.ts";

/** A text that an answer stands for, and where it came from. */
export interface Source {
  raw: string;
  /** What to keep for recovery, where that is more. */
  stored?: string;
  cwd: string;
  command?: string;
}

export const joinLines = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? part.replace(/\n$/, "") : [])).join("\n");

/** The one reason for an unfiltered answer that somebody must act on. */
export const noteOn = ({ reason, detail }: Passed): string | false =>
  reason === "invalid-config" && `[tof: not filtered, because of ${detail}]`;

const NO_NOISE: Passed = { kind: "untouched", reason: "no-noise" };

/** The text as it came. */
export function rawAnswer(call: Call, { raw, cwd }: Source, why = NO_NOISE): Answer {
  call.views(cwd).count(raw, raw, { outcome: "untouched", reason: why.reason, profiles: [] });
  return { text: raw, trailer: joinLines(noteOn(why)) };
}

/** A view that says all that its source does. */
export function wholeView(call: Call, { raw, cwd }: Source, text: string): Answer {
  call.views(cwd).count(raw, text, { outcome: "replaced", profiles: [] });
  return { text };
}

/** A view that leaves something out, and so is shown only once its source is stored. Otherwise, why not. */
export function tryPartialView(call: Call, source: Source, text: string): Answer | Passed {
  const { raw, cwd, command } = source;
  const views = call.views(cwd);
  const stored = views.policy().refusal ?? views.store(source.stored ?? raw, command);
  if (stored.kind !== "stored") return stored;
  const { handle } = stored;
  const trailer = `[tof: summary] original: ${RECOVER_TOOL} ${handle}`;
  views.count(raw, joinLines(text, trailer), { outcome: "replaced", profiles: [], handle });
  return { text, trailer };
}

/** @param unabridged What to show where nothing may be left out. */
export function partialView(call: Call, source: Source, text: string, unabridged = (): string => source.raw): Answer {
  const view = tryPartialView(call, source, text);
  return "reason" in view ? rawAnswer(call, { ...source, raw: unabridged() }, view) : view;
}
