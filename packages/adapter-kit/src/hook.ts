/** The part of the kit that runs after every command. It holds no installer, to keep the hook's bundle small. */
export {
  bestEffort,
  type Call,
  createHost,
  endSession,
  estimateTokens,
  fileServices,
  filterResult,
  type HistoryResult,
  type Host,
  handlesIn,
  isReadOfSavedOutput,
  keepAlive,
  messageOf,
  type NotRetired,
  type Outcome,
  PROBE_VARIABLE,
  type Retired,
  readTextFile,
  recoverPage,
  retirementConfig,
  retireResults,
} from "@tof/pipeline";
export { answerPayload, reportToProbe } from "./hook/answer.ts";
export type { Hook, SessionEnd } from "./hook/contract.ts";
export { recoverCommandOf } from "./hook/recover-command.ts";
export { RECOVER_COMMAND, RECOVER_TOOL } from "./hook/recover-tool.ts";
export { runHook } from "./hook/run.ts";
export { cutAfterHook, endsIn, savedFile } from "./hook/saved-file.ts";
export { recoveryTerms, SURROUNDINGS, type Surroundings } from "./hook/surroundings.ts";
export * from "./hook/tools.ts";
export { serveRequests } from "./hook/worker.ts";
export { codeCacheOf } from "./layout.ts";
export { isFirstToSee } from "./plugin/first-to-see.ts";
export {
  InProcess,
  type PluginAnswer,
  type PluginFactory,
  type PluginHook,
  recoveryVariables,
} from "./plugin/in-process.ts";
