/**
 * What every adapter stands on: the contract, and installs. An adapter only says which entries it needs in
 * which settings files. This package turns that into a list of file changes, applies the list or rolls it
 * back, and records enough to undo it without the adapter.
 *
 * The part that runs inside a hook is a separate entry point, `@tof/adapter-kit/hook`.
 */
export { InvalidFileError } from "@tof/pipeline";
export * from "./adapter.ts";
export { applyChanges, type FileChange } from "./install/changes.ts";
export { hookBundleName, type Layout, layoutOf, RECOVER_COMMAND } from "./install/layout.ts";
export { type InstallPlan, type InstallRequest, planInstall } from "./install/plan-install.ts";
export { planUninstall, removeEmptyFolders, type UninstallPlan } from "./install/plan-uninstall.ts";
export { type InstallRecord, readRecord } from "./install/record.ts";
export { quote } from "./install/scripts.ts";
export type { Json, SettingsEntry } from "./settings/entries.ts";
export { readSettings } from "./settings/read.ts";
