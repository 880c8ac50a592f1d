/** The part that runs inside the runtime. */

export { isMcpScript, SCRIPT_TOOL } from "./mcp.ts";
export { isOwnFile } from "./own-file.ts";
export { type Plugin, serve, start } from "./plugin.ts";
export { type Delivered, hookOf, readV1Result } from "./results.ts";
