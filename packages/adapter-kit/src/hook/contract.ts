import type { Call, Host } from "@tof/pipeline";

export interface ResultEvent<Native = unknown>
  extends Pick<Call, "session" | "cwd" | "result" | "id" | "cut" | "onlyObserved"> {
  kind: "result";
  native: Native;
}

interface SessionEndEvent extends Pick<Call, "session" | "cwd"> {
  kind: "session-end";
}

export type HookEvent<Native = unknown> = ResultEvent<Native> | SessionEndEvent;

/** A translation between one runtime's payloads and tof's results. It holds no filtering logic. */
export interface Hook<Native = unknown> {
  runtime: string;
  /** The most that the runtime shows of one result. */
  maxShownBytes?: number;
  /** What the footer puts before the handle, where that is not `tof-recover`. */
  recoverCommand?(host: Host): string;
  /** Strict about the fields that it uses, tolerant of new ones. An unknown shape gives `undefined`. */
  decode(payload: unknown): HookEvent<Native> | undefined;
  /** For what depends on more than the payload. `undefined` where something else of tof's takes this result. */
  review?(event: ResultEvent<Native>, host: Host): ResultEvent<Native> | undefined;
  /** The answer that makes the model read `text` in place of the result. Without it, results are only measured. */
  encode?(native: Native, text: string): object;
  /** The answer that shows the user a message and changes nothing for the model, where there is one. */
  warn?(message: string): object;
}
