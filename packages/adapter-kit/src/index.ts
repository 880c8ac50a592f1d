/**
 * What every adapter stands on: the contract, and ways to read a runtime's settings and transcripts. An adapter
 * only says what it needs in which of the runtime's files; `@tof/install` makes the edits.
 *
 * The part that runs inside a hook is a separate entry point, `@tof/adapter-kit/hook`.
 */
export { isDisabledBy } from "@tof/pipeline";
export * from "./adapter.ts";
export * from "./checks.ts";
export { CLAIMS, type Claim, type Claims, type Proof } from "./claims.ts";
export { detect, findOnPath, lastingPath } from "./detect.ts";
export * from "./hook-settings.ts";
export * from "./layout.ts";
export { mcpClient, SERVER_APPROVAL, SERVER_NAME, SERVER_PURPOSE, serverEntry } from "./mcp-client.ts";
export * from "./own-entries.ts";
export type * from "./probe.ts";
export { nodeLine, quote, quotePath } from "./quote.ts";
export * from "./read-settings.ts";
export * from "./repository.ts";
export * from "./settings-plan.ts";
export * from "./transcripts/index.ts";
export * from "./untyped.ts";
