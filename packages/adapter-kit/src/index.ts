/**
 * What every adapter stands on: the contract, and installs. An adapter only says what it needs in which of
 * the runtime's files. This package turns that into a list of file changes, applies the list or rolls it
 * back, and records enough to undo it without the adapter.
 *
 * The part that runs inside a hook is a separate entry point, `@tof/adapter-kit/hook`.
 */
export * from "./adapter.ts";
export { CLAIMS, type Claim, type Claims, type Proof } from "./claims.ts";
export { detect, findOnPath } from "./detect.ts";
export { applyChanges, type FileChange, missingFolders } from "./install/changes.ts";
export { installContext } from "./install/context.ts";
export { hookBundleName, type Layout, layoutOf, RECOVER_COMMAND } from "./install/layout.ts";
export { type InstallPlan, planInstall } from "./install/plan-install.ts";
export { planUninstall, removeCodeCaches, removeEmptyFolders, type UninstallPlan } from "./install/plan-uninstall.ts";
export { type InstallRecord, readRecord } from "./install/record.ts";
export { type InstallRequest, MANUAL_ROUTE } from "./install/request.ts";
export { mcpClient, SERVER_NAME, SERVER_PURPOSE, serverEntry } from "./mcp-client.ts";
export type * from "./probe.ts";
export { quote, quotePath } from "./quote.ts";
export { isIntact, purposesOf } from "./settings/edit.ts";
export type { Footprint, Json, SettingsEntry } from "./settings/entries.ts";
export { nodeAt, removeMember } from "./settings/json-text.ts";
export { OWN_MARK } from "./settings/own-file.ts";
export { isSetIn, readIfValid, readSettings, tableIn } from "./settings/read.ts";
export { SettingsFile } from "./settings/settings-file.ts";
export * from "./transcripts/index.ts";
