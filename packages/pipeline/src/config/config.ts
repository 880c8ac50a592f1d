import { DEFAULT_SETTINGS, type Settings } from "@tof/core/internal";
import type { Limits } from "@tof/recovery";
import type { ConfigFile } from "./schema.ts";

export interface Config extends Settings {
  gitLogMax: number;
  diffContextLines: number;
  /** The MCP server's own defaults apply where these three are absent. */
  maxOutputBytes?: number | undefined;
  grepMaxResults?: number | undefined;
  testMaxStackFrames?: number | undefined;
  retire: boolean;
  recovery: Limits & { mode: "conversation" | "ephemeral" | "ttl" };
  metrics: { enabled: boolean; maxFileSizeMb: number; maxFiles: number };
}

export const DEFAULT_CONFIG: Config = {
  ...DEFAULT_SETTINGS,
  gitLogMax: 15,
  diffContextLines: 3,
  retire: false,
  recovery: { mode: "conversation", ttlMinutes: 60, maxSessionBytes: 32 * 1024 * 1024 },
  metrics: { enabled: true, maxFileSizeMb: 5, maxFiles: 5 },
};

/** A file's values take the place of the base's. Its rules are added. */
export function merge(base: Config, file: ConfigFile): Config {
  const { $schema, version, mode, runtimes, profiles, commands, tools, rules = [], recovery, metrics, ...plain } = file;
  return {
    ...base,
    ...plain,
    profiles: { ...base.profiles, ...(profiles as Config["profiles"]) },
    commands: { ...base.commands, ...commands },
    tools: { ...base.tools, ...tools },
    rules: [...(base.rules ?? []), ...rules],
    recovery: { ...base.recovery, ...recovery },
    metrics: { ...base.metrics, ...metrics },
  };
}
