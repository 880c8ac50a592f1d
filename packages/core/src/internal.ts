/** The engine as tof's other packages need it. What this adds to the main entry may change in any release. */

export * from "./index.ts";
export { type FileDiff, readDiffFiles } from "./lines/diffs.ts";
export { Lines } from "./lines/lines.ts";
export { isReadOfSavedOutput, numberOfFirstLine } from "./logs/read.ts";
export type { CommandFacts } from "./model/command.ts";
export { holdsMarker, ROOT_SIGN, RULE_PREFIX } from "./model/markers.ts";
export type { Plan } from "./model/plan.ts";
export type { Claim, Profile, ProfileInfo } from "./model/profile.ts";
export { countLines, reportsTrouble } from "./model/text.ts";
export { estimateTokens, sampleTokens } from "./model/tokens.ts";
export { DEFAULT_SETTINGS, LEVELS, type LineRange, RESULT_KINDS, type ResultKind } from "./model/types.ts";
export { classifyCommand } from "./policy/classify-command.ts";
export { PROFILE_NAMES, REMOVED_PROFILE_NAMES } from "./profile-names.ts";
export { isDiffHeaderNoise } from "./profiles/git/git-diff.ts";
export { PROFILES } from "./profiles/index.ts";
export { lineMatcher, whyRuleIsSkipped } from "./profiles/rules.ts";
export { essentialsByCause } from "./profiles/tests/causes/essentials-by-cause.ts";
export type { RunDoubts } from "./profiles/tests/unfinished.ts";
export { readRunDoubts } from "./test-reports.ts";
