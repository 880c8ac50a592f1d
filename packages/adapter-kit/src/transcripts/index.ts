export type * from "./contract.ts";
export {
  byType,
  fieldOf,
  PendingCalls,
  PendingCommands,
  parseJson,
  rowsOf,
  textContent,
  textOf,
  thinkingTokens,
  tokenCount,
} from "./rows.ts";
