import type { Json } from "@tof/adapter-kit";
import { inheritedSettings, loadConfig, type Mode } from "@tof/pipeline";
import type { InstallRequest } from "./request.ts";
import type { JsonFootprint } from "./settings/footprint.ts";
import { SettingsFile } from "./settings/settings-file.ts";

/** tof's own configuration, with the runtime's mode and the settings that were asked for. */
export function editConfig(
  { adapter, paths, level, retire }: InstallRequest,
  mode: Mode | undefined,
  earlier: JsonFootprint | undefined,
): SettingsFile {
  // With an invalid configuration, the hook would be installed and do nothing.
  loadConfig(paths, undefined);
  const config = new SettingsFile(paths.configFile, "jsonc", earlier);
  if (config.original === undefined && (mode || level || retire !== undefined)) {
    const settings = Object.entries({ version: 1, ...inheritedSettings(paths) });
    for (const [key, value] of settings) config.add({ path: [key], set: value as Json });
  }
  if (mode) config.add({ path: ["runtimes", adapter.name, "mode"], set: mode });
  if (level) config.add({ path: ["level"], set: level });
  if (retire !== undefined) config.add({ path: ["retire"], set: retire });
  return config;
}
