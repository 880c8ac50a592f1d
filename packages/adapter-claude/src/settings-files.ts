import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Place, systemFolder } from "@tof/adapter-kit";
import { bestEffort, type Host } from "@tof/adapter-kit/hook";

export interface SettingsFiles {
  configDir: string;
  user: string;
  project: string;
  /** The project's file that is not shared with the team. */
  local: string;
}

/** That of the Claude Code which started this hook or worker. */
export const placeOfProcess = ({ env, paths }: Host, cwd: string | undefined): Place => ({
  home: paths.home,
  cwd: cwd ?? paths.home,
  env,
  platform: process.platform,
});

export function settingsFilesOf({ home, cwd, env }: Place): SettingsFiles {
  const configDir = resolve(cwd, env.CLAUDE_CONFIG_DIR || join(home, ".claude"));
  return {
    configDir,
    user: join(configDir, "settings.json"),
    project: join(cwd, ".claude", "settings.json"),
    local: join(cwd, ".claude", "settings.local.json"),
  };
}

const MANAGED_FOLDERS = {
  linux: "/etc/claude-code",
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

/** An administrator's settings, as far as they are in files: this machine's, and the copy of the organisation's. */
export function managedFilesOf(place: Place): string[] {
  const folder = systemFolder(place, "claude", MANAGED_FOLDERS);
  const dropIns = join(folder, "managed-settings.d");
  const names = bestEffort(() => readdirSync(dropIns))?.filter((name) => name.endsWith(".json")) ?? [];
  return [
    join(folder, "managed-settings.json"),
    ...names.toSorted().map((name) => join(dropIns, name)),
    join(settingsFilesOf(place).configDir, "remote-settings.json"),
  ];
}

/** Every file that a session in this folder reads, from the lowest precedence to the highest. */
export function filesInForce(place: Place): string[] {
  const { user, project, local } = settingsFilesOf(place);
  return [...new Set([user, project, local, ...managedFilesOf(place)])];
}
