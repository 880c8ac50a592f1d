import type { Call } from "@tof/pipeline";

interface OfCall {
  /** The same in a call and its result. */
  callId: string;
  /** It is a copy, written again because a compaction kept it in the context. */
  isKept?: boolean | undefined;
}

/** The agent called a tool. */
export interface CallEvent extends OfCall {
  kind: "call";
  /** Its arguments, in any shape. */
  input: unknown;
}

/** A result as the runtime's hook would have decoded it. `result.tool` is its kind. */
export interface DecodedResult extends Pick<Call, "result" | "cut" | "maxShownBytes" | "maxShownLines"> {
  /** Why no hook of this runtime could have replaced it, if none could. */
  outOfReach?: "failed" | "background" | undefined;
}

interface Recorded {
  /** The same in every transcript that repeats the event, as a resumed or forked session does. */
  id: string;
  /** ISO 8601, or milliseconds since the epoch. */
  time: string | number | undefined;
}

/** The model read a tool's result. */
export interface ReadEvent extends Recorded, OfCall {
  kind: "read";
  /** All that it read, the runtime's notes included. */
  text: string;
  /** Without it, the tool counts as unknown. */
  decoded?: DecodedResult | undefined;
}

/** Tokens as the provider counted them. `input` leaves out those read from the cache. */
export interface TokenUsage {
  input: number;
  cacheRead: number;
  output: number;
}

/** One request to the model. It comes before the calls of its reply, or at least before their results. */
export interface UsageEvent extends Recorded, TokenUsage {
  kind: "usage";
  /** The part of the reply that is reasoning. */
  thinking?: number | undefined;
  /** It adds to the request before it. */
  continues?: boolean | undefined;
  /** The runtime writes it only after the results of its reply's calls, which this request did not carry. */
  isLate?: boolean | undefined;
}

/** In a file that holds several sessions, or a subagent's rows too, another context begins. */
export interface SessionEvent {
  kind: "session";
}

/** Some or all results left the model's context, as by pruning or a rewind. */
export interface ForgetEvent {
  kind: "forget";
}

/** The same, by a summary that tof could have answered with a retirement. */
export interface SummaryEvent extends Recorded {
  kind: "summary";
  /** The size of the context before it. */
  tokens?: number | undefined;
  durationMs?: number | undefined;
  /** The user said what the summary should hold, and so would have got one anyway. */
  hasInstructions?: boolean | undefined;
}

/** The agent works in this folder from now on, so that project's configuration applies. It may be repeated. */
export interface FolderEvent {
  kind: "folder";
  path: string;
}

export type TranscriptEvent =
  CallEvent | ReadEvent | UsageEvent | SessionEvent | ForgetEvent | SummaryEvent | FolderEvent;

/** The events in one row, which may be none; `undefined` for a row of an unknown kind or shape. It never throws. */
export type RowReader = (row: unknown) => TranscriptEvent[] | undefined;

/** A translation of one runtime's records of its sessions. */
export interface Transcripts {
  /** The files or folders in which the runtime keeps them. They need not exist. */
  locations(home: string, env: NodeJS.ProcessEnv): string[];
  /** Whether only this runtime writes such a row. */
  recognises(row: unknown): boolean;
  /** A reader for one file. It may remember earlier rows. */
  open(): RowReader;
  /** For a runtime that keeps them in SQLite: queries that select rows as JSON text. Each that fits the schema is run. */
  queries?: readonly string[];
}
