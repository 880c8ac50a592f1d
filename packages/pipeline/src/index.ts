/**
 * Everything with state, around the pure engine: configuration, the off switch, the circuit breaker,
 * metrics, and the rule that nothing is replaced until its original is stored. It names no runtime.
 */
export type { Level, Profile, ToolResult } from "@tof/core";
export { countOpenBreakers } from "./breaker.ts";
export { cleanUp, endSession } from "./clean-up.ts";
export {
  type Config,
  DEFAULT_CONFIG,
  findProjectFile,
  inheritedSettings,
  type LoadedConfig,
  loadConfig,
  modeOf,
} from "./config/load.ts";
export { MODES, type Mode } from "./config/modes.ts";
export { parseConfigFile, readConfigFile } from "./config/read.ts";
export { type ConfigFile, configFileSchema, configJsonSchema } from "./config/schema.ts";
export { withDeadline } from "./deadline.ts";
export { bestEffort, hasCode, messageOf } from "./errors.ts";
export { type Call, handle, type Outcome, type PassReason } from "./handle.ts";
export { createHost, type Host, storeOf } from "./host.ts";
export { InvalidFileError, type JsonDialect, parseJsonFile, readTextFile } from "./json-file.ts";
export { judge } from "./judge.ts";
export { type Metric, PROBE_VARIABLE, recordMetric } from "./metrics.ts";
export { isDisabledBy, isSwitchedOff, offFlagPath, switchOff, switchOn } from "./off-switch.ts";
export { type Paths, resolvePaths } from "./paths.ts";
export { readRegularFile } from "./read-file.ts";
export { type RecordedMetric, readMetrics } from "./read-metrics.ts";
export { recover } from "./recover.ts";
export { recoverPage } from "./recover-page.ts";
