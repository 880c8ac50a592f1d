/**
 * tof as a library, for an agent of one's own. `Conversation` is the filter; `ai.ts`, `langchain.ts` and `claude.ts`
 * each translate one SDK to it. Nothing here reads HOME or a configuration file.
 */
export { Conversation } from "./conversation.ts";
export { fileStore, MemoryStore, type Store } from "./stores.ts";
export type { Options, RecoveryTool, Report, ToolCall, ToolDescription, ToolResult } from "./types.ts";
