import { plainText } from "./json.ts";

/**
 * How a frame's text relates to the text before it.
 *
 * - `delta` is appended, and `snapshot` replaces.
 * - `terminal` is `_meta.terminal_output`, which is one or the other, depending on the agent.
 * - `content` replaces too, but not a terminal's text: beside a terminal it is the agent's comment.
 * - `aggregate` is the whole output. Once the call has ended, only another aggregate changes it.
 * - `fallback` is shown while there is nothing better.
 */
export type WriteKind = "delta" | "snapshot" | "terminal" | "content" | "aggregate" | "fallback";

export interface Write {
  kind: WriteKind;
  text: string;
  /** The agent says that it cut this text. */
  truncated?: boolean;
}

/** What one update says about its call. A field that is absent leaves the call as it was. */
export interface Reading {
  command?: string | undefined;
  stdout?: Write | undefined;
  stderr?: Write | undefined;
  /** An exit code that was found in text, which any structured one overrules. */
  embeddedExit?: number | undefined;
}

export function write(kind: WriteKind, value: unknown): Write | undefined {
  const text = plainText(value);
  return text === undefined ? undefined : { kind, text };
}
