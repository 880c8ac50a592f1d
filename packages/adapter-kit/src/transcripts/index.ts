export type * from "./contract.ts";
export { byType, fieldOf, PendingCommands, rowsOf, textContent, tokenCount } from "./rows.ts";
