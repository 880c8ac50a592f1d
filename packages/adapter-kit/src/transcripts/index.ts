export type * from "./contract.ts";
export {
  byType,
  PendingCalls,
  PendingCommands,
  rowsOf,
  textContent,
  thinkingTokens,
  tokenCount,
} from "./rows.ts";
