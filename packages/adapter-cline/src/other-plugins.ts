/** Cline does not say which plugins it has loaded, so this looks wherever it loads them from. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { foldersUpFrom } from "@tof/adapter-kit";
import type { Host } from "@tof/adapter-kit/hook";
import { clineHome, OWN_FILE } from "./home.ts";

const holdsOthers = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).some((file) => file !== OWN_FILE && !file.startsWith("."));

/** Whether tof is the only plugin. It throws where a folder cannot be read. */
export function isOnlyPlugin(cwd: string, { env, paths: { home } }: Host): boolean {
  const roots = [clineHome(home, env), ...foldersUpFrom(cwd).map((folder) => join(folder, ".cline"))];
  const folders = [...roots.map((root) => join(root, "plugins")), join(home, "Documents", "Cline", "Plugins")];
  return !folders.some(holdsOthers);
}
