export type * from "./contract.ts";
export { byType, fieldOf, PendingCommands, parseJson, rowsOf, textContent, textOf, tokenCount } from "./rows.ts";
