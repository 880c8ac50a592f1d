export type * from "./contract.ts";
export { byType, fieldOf, PendingCommands, parseJson, rowsOf, textContent, tokenCount } from "./rows.ts";
