/**
 * Everything with state, around the pure engine: configuration, the off switch, the circuit breaker,
 * metrics, and the rule that nothing is replaced until its original is stored. It names no runtime.
 */
export type { Level, Profile, ResultKind, ToolInput, ToolKind, ToolResult } from "@tof/core/internal";
export { estimateTokens, isReadOfSavedOutput } from "@tof/core/internal";
export { cleanUp, endSession, keepAlive } from "./clean-up.ts";
export { type Config, DEFAULT_CONFIG } from "./config/config.ts";
export {
  configFrom,
  findProjectFile,
  inheritedSettings,
  joinedToTeam,
  type LoadedConfig,
  loadConfig,
  modeOf,
  TEAM_VARIABLE,
} from "./config/load.ts";
export { MODES, type Mode } from "./config/modes.ts";
export { RULE_LIMITS } from "./config/rules.ts";
export { type ConfigFile, configFileSchema, configJsonSchema } from "./config/schema.ts";
export { withDeadline } from "./deadline.ts";
export { bestEffort, hasCode, messageOf } from "./errors.ts";
export { createHost, type Host, storeOf } from "./host.ts";
export { InvalidFileError, type JsonDialect, parseJsonFile, readTextFile } from "./json-file.ts";
export { exceededJsonLimit } from "./json-limits.ts";
export { type Metric, PROBE_VARIABLE, recordMetric } from "./metrics.ts";
export {
  isDisabledBy,
  isSwitchedOff,
  offFlagPath,
  projectSwitchesDir,
  switchedOffProject,
  switchOff,
  switchOn,
} from "./off-switch.ts";
export { foldersText, installedPaths, type Paths, resolvePaths } from "./paths.ts";
export { foldersUpFrom, projectHash, projectOf, repositoryOf } from "./project.ts";
export { readRegularFile } from "./read-file.ts";
export { type RecordedMetric, type RecordedMetrics, readMetrics } from "./read-metrics.ts";
export { recover, withAdvice } from "./recover.ts";
export { pageOfOriginal, readPageRequest, recoverPage } from "./recover-page.ts";
export { OTHER_PLUGINS_VARIABLE } from "./redaction.ts";
export type { Call, Caller, Outcome, Passed, PassReason } from "./results/call.ts";
export { sizesOf, withoutDisabling } from "./results/count.ts";
export { type Drop, dropsOf, NUMBERS, type Reason, ROOT, takesWholeLines, whatOf } from "./results/drops.ts";
export { filterResult } from "./results/filter-result.ts";
export { judge } from "./results/judge.ts";
export { inputOfMcp } from "./results/mcp-input.ts";
export { withShares } from "./results/shares.ts";
export { type ViewPolicy, Views } from "./results/views.ts";
export { followsConversation, noteActivity } from "./retention.ts";
export { type History, type HistoryResult, planRetirement, type RetirementPlan } from "./retire/plan.ts";
export { type NotRetired, type Retired, retirementConfig, retireResults } from "./retire/retire.ts";
export { handlesIn, isStub, RETIRE_PROFILE } from "./retire/stub.ts";
export { packagedRipgrep } from "./ripgrep.ts";
export { type Breaker, countOpenBreakers, MemoryBreaker } from "./services/breaker.ts";
export { dryServices, fileServices, type Services } from "./services/services.ts";
