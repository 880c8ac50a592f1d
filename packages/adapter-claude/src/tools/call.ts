import type { ResultEvent } from "@tof/adapter-kit/hook";

/** A tool call and its result, as the plugin module and a transcript both have them. */
export interface AnsweredCall {
  /** Claude Code's name for the tool. */
  name: string;
  input?: unknown;
  /** What the model reads. */
  text: string;
  isError: boolean;
  /** The tool's own record of the call, where it is known. */
  record?: unknown;
}

export interface Decoded extends Pick<ResultEvent, "result" | "cut"> {
  /** Claude Code's own words before and after the output, which stay around a replacement. */
  head?: string;
  tail?: string;
}
