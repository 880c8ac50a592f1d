import { join, resolve } from "node:path";
import type { Place } from "@tof/adapter-kit";

export interface SettingsFiles {
  configDir: string;
  user: string;
  project: string;
  /** The project's file that is not shared with the team. */
  local: string;
}

export function settingsFilesOf({ home, cwd, env }: Place): SettingsFiles {
  const configDir = resolve(cwd, env.CLAUDE_CONFIG_DIR || join(home, ".claude"));
  return {
    configDir,
    user: join(configDir, "settings.json"),
    project: join(cwd, ".claude", "settings.json"),
    local: join(cwd, ".claude", "settings.local.json"),
  };
}
