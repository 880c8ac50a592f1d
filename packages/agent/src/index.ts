/**
 * tof as a library, for an agent of one's own. `Conversation` serves a loop of one's own; `ai.ts`, `langchain.ts` and
 * `claude.ts` each serve one SDK. Nothing here reads HOME or a configuration file.
 */
export { Conversation } from "./conversation.ts";
export { fileStore, MemoryStore, type Store } from "./stores.ts";
export type {
  Message,
  Options,
  RecoveryTool,
  Report,
  Retirement,
  RetireOptions,
  ToolCall,
  ToolDescription,
  ToolResult,
} from "./types.ts";
