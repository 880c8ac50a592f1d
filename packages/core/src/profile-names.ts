import { EXCERPT } from "./excerpt/passages.ts";
import { HIT_LABELS } from "./overlays/hit-labels.ts";
import { LINE_NUMBERS } from "./overlays/line-numbers.ts";
import { REPEATED_ROOT } from "./overlays/repeated-root.ts";
import { besideCut } from "./profiles/generic/beside-cut.ts";
import { PROFILES } from "./profiles/index.ts";
import { COLOUR, OVERWRITTEN, SCREENS } from "./scan/scan.ts";

const EVERY_PROFILE = [
  COLOUR,
  OVERWRITTEN,
  SCREENS,
  ...PROFILES,
  EXCERPT,
  besideCut,
  LINE_NUMBERS,
  HIT_LABELS,
  REPEATED_ROOT,
];

/** The profiles that a user can disable. */
export const PROFILE_NAMES: readonly string[] = EVERY_PROFILE.map(({ name }) => name);

/** A stored configuration or metric may still name these. They stand for nothing. */
export const REMOVED_PROFILE_NAMES: readonly string[] = ["references", "shared-prefix", "similar-lines", "tables"];
