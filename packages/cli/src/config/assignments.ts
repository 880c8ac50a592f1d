import type { ConfigScope } from "@tof/adapter-kit";
import type { Assignment } from "./edit.ts";
import type { Settings } from "./settings.ts";
import { MANUAL_RUNTIMES } from "./warnings.ts";

/** What else must change for a general mode to be in force: a runtime's own mode would win over it. */
export function runtimeModesToSet(mode: string, scope: ConfigScope, settings: Settings | undefined): Assignment[] {
  // The user's general mode does not reach `tof filter` and the MCP server, so they get their own.
  const manual = scope === "user" && mode !== "safe" ? MANUAL_RUNTIMES : [];
  const runtimes = new Set([...(settings?.runtimesWithMode(scope) ?? []), ...manual]);
  return [...runtimes].map((name) => ({ path: ["runtimes", name, "mode"], set: mode }));
}

/** Another program's file is read only while tof has none of its own, so a new one starts with its values. */
export function settingsToCarryOver(
  scope: ConfigScope,
  settings: Settings | undefined,
): { file: string; assignments: Assignment[] } | undefined {
  const file = settings?.files[scope];
  if (!settings || !file) return undefined;
  const own = settings.all().filter((setting) => setting.file === file);
  return {
    file,
    assignments: own.flatMap(({ key, value }) => (value === undefined ? [] : { path: key.path, set: value })),
  };
}
