/**
 * tof's engine: text in, shorter text out. It touches no file, clock, process or environment.
 *
 * `filter` takes a result through the folders of this package in order: `policy` (may it be touched?),
 * `scan` (lines as a terminal shows them), `claim` (the `profiles` propose edits), `plan`, `render` and
 * `gate` (is it true, and worth it?). Storing the original is the caller's job: see `@tof/recovery`.
 */
export type { Claim, Keep, Profile, ProfileInfo, ProfileInput } from "./claim/profile.ts";
export {
  type Filtered,
  type FilterOptions,
  filter,
  type Untouched,
  type UntouchedReason,
  type Verdict,
} from "./filter.ts";
export type { Edit, Fold, Hoist, Noise, Omit, PrefixHoist, Trim } from "./plan/edits.ts";
export type { Plan } from "./plan/plan.ts";
export { type CommandFacts, classifyCommand } from "./policy/classify-command.ts";
export { type FileDiff, isDiffHeaderNoise, readDiffFiles } from "./profiles/git/git-diff.ts";
export { PROFILE_NAMES, PROFILES } from "./profiles/index.ts";
export { essentialsOf } from "./profiles/tests/essentials.ts";
export { readTestReports } from "./profiles/tests/index.ts";
export type { TestFailure, TestReport, TestTotals } from "./profiles/tests/report.ts";
export { Lines } from "./scan/lines.ts";
export { countLines, reportsTrouble } from "./text.ts";
export { estimateTokens } from "./tokens.ts";
export { DEFAULT_SETTINGS, LEVELS, type Level, type LineRange, type Settings, type ToolResult } from "./types.ts";
