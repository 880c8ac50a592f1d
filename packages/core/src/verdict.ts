import type { Lines } from "./lines/lines.ts";
import type { Plan } from "./model/plan.ts";
import type { Profile, ProfileInfo } from "./model/profile.ts";
import type { Settings } from "./model/types.ts";
import type { Hold } from "./policy/policy.ts";

export interface FilterOptions {
  /**
   * The command that will print the original. The caller must store the original before showing the text.
   * Without one, the result gets only edits that lose no text, and no footer.
   */
  recoverCommand?: string | undefined;
  settings?: Partial<Settings>;
  /** What the model would read without tof, where the runtime cuts long output itself. */
  wouldRead?: string | undefined;
  /** The most that the runtime shows of one result. For a longer original, the footer offers a part that fits. */
  maxShownBytes?: number | undefined;
  /** In place of the built-in profiles. */
  profiles?: readonly Profile[] | undefined;
}

export interface Filtered {
  kind: "filtered";
  /** With markers and footer. */
  text: string;
  profiles: ProfileInfo[];
  plan: Plan;
  /** The text lacks nothing of the original and names no handle, so the original need not be stored. */
  isWhole: boolean;
  /** What the plan's offsets index. */
  lines: Lines;
}

export type UntouchedReason = Hold | "no-noise" | "too-small" | "violation" | "exception";

export interface Untouched {
  kind: "untouched";
  reason: UntouchedReason;
  detail?: string;
  /** What was proposed, where it came to that. */
  profiles?: ProfileInfo[];
  plan?: Plan;
  lines?: Lines;
}

export type Verdict = Filtered | Untouched;
