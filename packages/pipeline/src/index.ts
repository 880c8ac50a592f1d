/**
 * Everything with state, around the pure engine: configuration, the off switch, the circuit breaker,
 * metrics, and the rule that nothing is replaced until its original is stored. It names no runtime.
 */
export type { Exchange, Level, Profile, ResultKind, ToolInput, ToolKind, ToolResult } from "@tof/core";
export { REFERENCE_LINES } from "@tof/core";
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
export type { Call, Caller, Outcome, Passed, PassReason, TimedExchange } from "./conversation/call.ts";
export { Conversation, type Examined, handle } from "./conversation/conversation.ts";
export { DeliveredContext } from "./conversation/delivered.ts";
export { judge } from "./conversation/judge.ts";
export { type LostReference, References } from "./conversation/references.ts";
export { type ViewPolicy, Views } from "./conversation/views.ts";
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
export { readRegularFile } from "./read-file.ts";
export { type RecordedMetric, type RecordedMetrics, readMetrics } from "./read-metrics.ts";
export { recover, withAdvice } from "./recover.ts";
export { pageOfOriginal, readPageRequest, recoverPage } from "./recover-page.ts";
export { packagedRipgrep } from "./ripgrep.ts";
export { type Breaker, countOpenBreakers, MemoryBreaker } from "./services/breaker.ts";
export { dryServices, fileServices, type Services } from "./services/services.ts";
