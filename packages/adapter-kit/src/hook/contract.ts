import type { Call, Host } from "@tof/pipeline";

export interface SessionEnd extends Pick<Call, "session" | "cwd"> {
  isSessionEnd: true;
}

/** A translation between one runtime's payloads and the pipeline's calls. It holds no filtering logic. */
export interface Hook<Native = unknown> {
  /**
   * Strict about the fields that it uses, tolerant of new ones. `undefined` for an unknown shape, or where something
   * else of tof's takes the result.
   */
  decode(payload: unknown, host: Host): (Call & { native: Native }) | SessionEnd | undefined;
  /** The answer that makes the model read `text` in place of the result. A hook that only observes has none. */
  encode?(text: string, native: Native): object;
  /** The answer that shows the user a message and changes nothing for the model, where there is one. */
  warn?(message: string): object;
}
