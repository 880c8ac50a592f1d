/**
 * What OpenCode shares with its forks: the tools, and version 1's plugin API and database. It is no adapter, so each
 * adapter that uses it can be dropped alone. The plugin itself is `@tof/opencode-api/hook`.
 */

export { claimsOf, LIMITS } from "./declaration.ts";
export { configDirOf, pluginInstaller } from "./install.ts";
export { probe, probeClaim } from "./probe.ts";
export { transcriptsOf } from "./transcripts.ts";
