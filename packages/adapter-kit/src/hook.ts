/** The part of the kit that runs after every command. It holds no installer, to keep the hook's bundle small. */
export {
  bestEffort,
  Conversation,
  createHost,
  endSession,
  fileServices,
  type Host,
  messageOf,
  REFERENCE_LINES,
  References,
  readTextFile,
  recoverPage,
  type TimedExchange,
} from "@tof/pipeline";
export { answerPayload, reportToProbe } from "./hook/answer.ts";
export type { Hook, HookEvent, ResultEvent } from "./hook/contract.ts";
export { InProcess, type PluginAnswer, type PluginFactory } from "./hook/plugin.ts";
export { recoverCommandOf } from "./hook/recover-command.ts";
export { RECOVER_COMMAND, RECOVER_TOOL } from "./hook/recover-tool.ts";
export { runHook } from "./hook/run.ts";
export { endsIn, savedFile } from "./hook/saved-file.ts";
export * from "./hook/tools.ts";
export { serveRequests } from "./hook/worker.ts";
export { codeCacheOf } from "./layout.ts";
