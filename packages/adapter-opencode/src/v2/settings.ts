/** Version 2 does not show a plugin its settings, so this looks wherever it reads them from. */
import { join } from "node:path";
import { foldersUpFrom, parseJson, readIfValid } from "@tof/adapter-kit";
import type { Host } from "@tof/adapter-kit/hook";
import { configDirOf, type Limits, limitsIn } from "@tof/opencode-api/hook";

export function readLimits(directory: string, { env, paths }: Host): Limits {
  const projects = foldersUpFrom(directory).flatMap((folder) => [folder, join(folder, ".opencode")]);
  const folders = [configDirOf("opencode", { home: paths.home, env }), ...projects];
  const files = folders.flatMap((folder) => [join(folder, "opencode.json"), join(folder, "opencode.jsonc")]);
  if (env.OPENCODE_CONFIG) files.push(env.OPENCODE_CONFIG);
  return limitsIn([...files.map((file) => readIfValid(file)), parseJson(env.OPENCODE_CONFIG_CONTENT ?? "")]);
}
