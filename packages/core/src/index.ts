/**
 * tof's engine: text in, shorter text out. It touches no file, clock, process or environment.
 *
 * `filter` takes a result through the folders of this package in order: `policy` (may it be touched?), `scan` (lines
 * as a terminal shows them), `regions` (which are a file's?), `protect` (which must stay?), `claim` (the `profiles`
 * propose edits), `plan`, `overlays` (sparse numbers, a long root), `render` and `gate` (is it true, and
 * worth it?). They share only `model` and `lines`. Storing the original is the caller's job: see `@tof/recovery`.
 */

export { filter } from "./filter.ts";
export { sampleTokens } from "./gate/worth.ts";
export { type FileDiff, readDiffFiles } from "./lines/diffs.ts";
export { Lines } from "./lines/lines.ts";
export type { CommandFacts } from "./model/command.ts";
export type { Cut, Edit, Fold, Hoist, Noise, Omit, Pad, PrefixHoist } from "./model/edits.ts";
export { holdsMarker, ROOT_SIGN, RULE_PREFIX } from "./model/markers.ts";
export type { Plan } from "./model/plan.ts";
export type { Claim, Keep, Profile, ProfileInfo, ProfileInput } from "./model/profile.ts";
export { countLines, reportsTrouble } from "./model/text.ts";
export { estimateTokens } from "./model/tokens.ts";
export {
  DEFAULT_SETTINGS,
  LEVELS,
  type Level,
  type LineRange,
  RESULT_KINDS,
  type ResultKind,
  type Rule,
  type Settings,
  type ToolInput,
  type ToolKind,
  type ToolResult,
} from "./model/types.ts";
export { classifyCommand } from "./policy/classify-command.ts";
export { PROFILE_NAMES, REMOVED_PROFILE_NAMES } from "./profile-names.ts";
export { isDiffHeaderNoise } from "./profiles/git/git-diff.ts";
export { PROFILES } from "./profiles/index.ts";
export { lineMatcher, obstacleToRule } from "./profiles/rules.ts";
export { essentialsOf } from "./profiles/tests/essentials.ts";
export type { TestFailure, TestReport, TestTotals } from "./profiles/tests/report.ts";
export type { RunDoubts } from "./profiles/tests/unfinished.ts";
export { readRunDoubts, readTestReports } from "./test-reports.ts";
export type { Filtered, FilterOptions, Untouched, UntouchedReason, Verdict } from "./verdict.ts";
