/** The part that runs inside the runtime. */
export { isOwnFile } from "./own-file.ts";
export { type Plugin, serve, start } from "./plugin.ts";
export { decodeFirst, eventOf, hookOf } from "./results.ts";
export { readCall } from "./tools/index.ts";
export { isMcpScript, SCRIPT_TOOL } from "./tools/mcp.ts";
