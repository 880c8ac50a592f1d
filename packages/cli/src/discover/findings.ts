import type { TokenUsage } from "@tof/adapter-kit";
import type { Level } from "@tof/core";
import type { Amount } from "../report/groups.ts";
import type { Unread } from "./find.ts";
import type { SkippedRows } from "./read.ts";

export interface Saved extends Amount {
  estimatedTokens: number;
  /** Shortened results from which the agent soon used a string that only the dropped text held. */
  laterUsed: number;
}

export interface RuntimeFindings {
  title: string;
  files: number;
  toolOutput: Amount;
  shellOutput: Amount;
  saved: Record<Level, Amount>;
  /** As the transcripts give it; `undefined` where they give none. */
  recordedUsage?: TokenUsage;
}

export interface Skipped extends SkippedRows {
  repeatedResults: number;
  alreadyFiltered: number;
  otherFiles: number;
  unreadFiles: Unread[];
}

/** What `tof discover --json` prints. Sizes are bytes of UTF-8, as the model read them. */
export interface Findings {
  version: 1;
  /** The level that `unhandled`, `heldBack` and `outOfReach` are about. */
  level: Level;
  files: number;
  from?: string | undefined;
  to?: string | undefined;
  toolOutput: Amount;
  shellOutput: Amount;
  saved: Record<Level, Saved>;
  /** By kind of result: `shell`, `read` and so on. */
  byKind: (Amount & { name: string; saved: Record<Level, Amount> })[];
  byRuntime: (RuntimeFindings & { name: string })[];
  byProfile: (Record<Level, Amount> & { name: string })[];
  /** By kind of command: results that may be filtered, but in which too little was recognised. */
  unhandled: (Amount & { name: string })[];
  /** By reason: results that tof may not touch. */
  heldBack: (Amount & { name: string })[];
  /** By runtime and cause: results that no hook can replace. `wouldSave` is part of no other figure. */
  outOfReach: (Amount & { name: string; wouldSave: number })[];
  skipped: Skipped;
}
