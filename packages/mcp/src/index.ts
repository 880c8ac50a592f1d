/**
 * The MCP server, for clients whose hooks cannot replace a result, and for savings that need the agent to ask
 * for less. Each tool is one file in `tools/`. `filtered_shell` is a filter, and passes the engine's gate. The others
 * are views: they give a summary in their own words, and store the original wherever they leave something out.
 */
// The watchdog loads this bundle to call it.

export type { AnswerLimit } from "./call.ts";
export { endProcesses } from "./process/end-processes.ts";
export { serve } from "./server.ts";
