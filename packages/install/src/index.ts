/**
 * Installs and uninstalls. It turns what an adapter needs into a list of file changes, applies the list or rolls it
 * back, and records enough to undo it without the adapter.
 */
export { applyChanges, type FileChange, missingFolders } from "./changes.ts";
export { installContext, type Site, type Target } from "./context.ts";
export { knownRuntimes } from "./found.ts";
export { type Installable, installationOf, takesServer } from "./installation.ts";
export { type InstallPlan, planInstall } from "./plan-install.ts";
export { planUninstall, removeCodeCaches, removeEmptyFolders, type UninstallPlan } from "./plan-uninstall.ts";
export { type InstallRecord, readRecord } from "./record.ts";
export { type InstallRequest, MANUAL_ROUTE } from "./request.ts";
export { MIN_NODE, nodeIn } from "./scripts/shell.ts";
export { isIntact, purposesOf } from "./settings/edit.ts";
export { type Footprint, isIn, scopeOf } from "./settings/footprint.ts";
export { nodeAt, removeMember } from "./settings/json-text.ts";
export { SettingsFile } from "./settings/settings-file.ts";
export type { PluginAddress } from "./team/entries.ts";
export { hasOwnInstall, teamFootprints } from "./team/found.ts";
export { prepareTeamHook } from "./team/hook.ts";
export { planTeamInstall, planTeamUninstall, type TeamPlan } from "./team/plan.ts";
