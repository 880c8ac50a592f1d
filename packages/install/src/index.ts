/**
 * Installs and uninstalls. It turns what an adapter needs into a list of file changes, applies the list or rolls it
 * back, and records enough to undo it without the adapter.
 */
export { applyChanges, type FileChange, missingFolders } from "./changes.ts";
export { installContext } from "./context.ts";
export { type InstallPlan, planInstall } from "./plan-install.ts";
export { planUninstall, removeCodeCaches, removeEmptyFolders, type UninstallPlan } from "./plan-uninstall.ts";
export { type InstallRecord, readRecord } from "./record.ts";
export { type InstallRequest, MANUAL_ROUTE } from "./request.ts";
export { isIntact, purposesOf } from "./settings/edit.ts";
export type { Footprint } from "./settings/footprint.ts";
export { nodeAt, removeMember } from "./settings/json-text.ts";
export { SettingsFile } from "./settings/settings-file.ts";
