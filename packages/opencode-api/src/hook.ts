/** The part that runs inside the runtime. */

export { configDirOf } from "./install.ts";
export { type Limits, limitsIn, pageWithin } from "./limits.ts";
export { SCRIPT_TOOL } from "./mcp.ts";
export { isOwnFile } from "./own-file.ts";
export { mayRunRecovery } from "./permissions.ts";
export { type Plugin, serve, start } from "./plugin.ts";
export { type Delivered, hookOf, knownBeside, type NamedHook, readV1Result } from "./results.ts";
