import type { LineRange } from "../types.ts";

/**
 * What kind of text goes. The gate allows each kind at certain levels and exits:
 * - `passing`, `progress`, `formatting`: from any command.
 * - `boilerplate` (hints, banners): only from one that succeeded.
 * - `detail`: the few values that `normal` may drop, such as lockfile hunks and CI timestamps.
 * - `budget`: anything without signal, at `aggressive` only.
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

/** These adjacent lines begin with `prefix`, which is printed once above them. */
export interface Hoist extends LineRange {
  kind: "hoist";
  prefix: string;
  /**
   * How a reader sees where the group ends: by the lines themselves (`heading`, for numbered lines
   * under their file), by a space in front of each (`indent`), or by a marker (`marked`).
   */
  style: "heading" | "indent" | "marked";
}

/** These spans within the lines go. */
export interface Trim extends LineRange {
  kind: "trim";
  /** Start and end offsets in turn, ascending. */
  spans: number[];
  /** Names what went, for a marker. Without it, the spans may hold nothing but white space. */
  reason?: string;
}

export type Edit = Omit | Fold | Hoist | Trim;

export const omit = (from: number, to: number, noise: Noise, reason: string): Omit => ({
  kind: "omit",
  from,
  to,
  noise,
  reason,
});
