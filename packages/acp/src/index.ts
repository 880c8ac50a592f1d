/**
 * Folds the tool-call and terminal frames of the Agent Client Protocol into one shell result per call.
 *
 * `read/` says what one frame means, `dialects/` what each agent does differently, and `fold/` applies that to
 * a call. Nothing here touches a file, a clock or a process.
 */
export { AGENTS, type Agent } from "./dialects/index.ts";
export { normalize, ShellNormalizer } from "./normalizer.ts";
export type { ShellCall, ShellResult } from "./types.ts";
