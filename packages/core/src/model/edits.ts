import type { LineRange } from "./types.ts";

/**
 * What kind of text goes. `permissions.ts` says where each kind is allowed, and no label excuses a line that must stay.
 * - `passing`, `progress`, `formatting`: from any command.
 * - `boilerplate` (hints, banners): only from one that succeeded.
 * - `detail`: the few values that `normal` may drop, such as lockfile hunks and CI timestamps.
 * - `budget`: anything without signal, at `aggressive` only, and never after a sign of failure.
 */
export type Noise = "passing" | "progress" | "formatting" | "boilerplate" | "detail" | "budget";

/** These lines go. */
export interface Omit extends LineRange {
  kind: "omit";
  noise: Noise;
  /** For the marker: a few words, such as "passing tests". */
  reason: string;
}

/** These lines repeat, one for one, those from line `source` on. The two ranges may overlap. */
export interface Fold extends LineRange {
  kind: "fold";
  source: number;
}

/** These adjacent lines begin with `prefix`, which is printed once above them. A bare separator may be among them. */
export interface Hoist extends LineRange {
  kind: "hoist";
  prefix: string;
  /**
   * How a reader sees where the group ends:
   * - `numbered`: each line begins with its number, and the `:` or `-` before that goes too.
   * - `separated`: each line begins with the `:` that followed the prefix.
   * - `indented`: each line stands one space further in than the prefix.
   */
  style: "numbered" | "separated" | "indented";
}

/** These spans within the lines go without a marker, so they may hold nothing but white space and ruled lines. */
export interface Pad extends LineRange {
  kind: "pad";
  /** Start and end offsets in turn, ascending. */
  spans: number[];
}

/** These spans within the lines go, for a named reason. */
export interface Cut extends LineRange {
  kind: "cut";
  noise: Noise;
  /** Start and end offsets in turn, ascending. */
  spans: number[];
  /** Names what went. Cuts with the same reason share one marker. */
  reason: string;
  /** Each span repeats a part of this earlier line, which must be shown. */
  source?: number;
  /** The spans lie within a long line, and each gets a marker in its place. */
  isMarkedInPlace?: boolean;
}

/** The words with which a marker says what a failure's report has in common with an earlier one. */
export const SHARED_PARTS = [
  "traceback",
  "code",
  "code frame",
  "captured output",
  "advice",
  "error",
  "error details",
] as const;

export type SharedPart = (typeof SHARED_PARTS)[number];

/** These lines of a failure's report also stand in the earlier report that is called `name`. */
export interface Share extends LineRange {
  kind: "share";
  name: string;
  what: readonly SharedPart[];
  /** Both reports are of one test, as in a runner's closing summary. */
  isRecap: boolean;
  /** The report's own lines divide what goes into several edits. They have one marker, in the place of the first. */
  markerLine: number;
}

export type Edit = Omit | Fold | Share | Hoist | Pad | Cut;

export const takesWholeLines = ({ kind }: Edit): boolean => kind === "omit" || kind === "fold" || kind === "share";

export const hasSpans = (edit: Edit): edit is Pad | Cut => edit.kind === "pad" || edit.kind === "cut";

/**
 * A hoist of the prefix that `Lines` sets aside. No other edit reaches that column, so this one may
 * cover lines that have an edit of their own.
 */
export interface PrefixHoist extends LineRange {
  kind: "prefix";
  /** The job or task, printed once above the lines. May be empty. */
  label: string;
  /** Whether a CI timestamp follows the label, and goes. */
  hasTimestamps: boolean;
  /** For each line, the start and end offset of what goes. */
  spans: number[];
}

export const omit = (from: number, to: number, noise: Noise, reason: string): Omit => ({
  kind: "omit",
  from,
  to,
  noise,
  reason,
});

export const pad = (line: number, spans: number[]): Pad => ({ kind: "pad", from: line, to: line + 1, spans });

export const cut = (line: number, spans: number[], noise: Noise, reason: string): Cut => ({
  kind: "cut",
  from: line,
  to: line + 1,
  noise,
  spans,
  reason,
});

/** A cut within a long line, with a marker in the place of each span. */
export const clip = (line: number, spans: number[], noise: Noise, reason: string): Cut => ({
  ...cut(line, spans, noise, reason),
  isMarkedInPlace: true,
});
