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
  tokenCount,
} from "./rows.ts";
