/**
 * Installs and uninstalls in the test's own process, in a tenth of the command's time. The files are the same, but
 * nothing is printed and the hook is not tried. Imported by path, since these packages depend on this one.
 */
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { version } from "../../cli/package.json";
import { loadAdapters } from "../../cli/src/adapters.ts";
import {
  applyChanges,
  type InstallPlan,
  type InstallRequest,
  planInstall,
  planTeamInstall,
  planUninstall,
  removeEmptyFolders,
} from "../../install/src/index.ts";
import { installedPaths } from "../../pipeline/src/index.ts";
import { TOF_BIN } from "./locations.ts";
import type { Sandbox } from "./sandbox.ts";

export const { adapters } = await loadAdapters();

/** The built CLI. */
export const SOURCE = { version, bundleDir: join(dirname(TOF_BIN), "..", "dist"), node: process.execPath };

/** A copy of it in `folder`, whose other bundles are empty: copying them is most of an install's time. */
export function sourceWithOnly(bundles: string[], folder: string): InstallRequest["source"] {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(SOURCE.bundleDir)) {
    if (bundles.includes(name)) copyFileSync(join(SOURCE.bundleDir, name), join(folder, name));
    else writeFileSync(join(folder, name), "");
  }
  return { ...SOURCE, bundleDir: folder };
}

const siteOf = ({ env, project }: Sandbox) => ({
  paths: installedPaths(env),
  env,
  cwd: project,
  platform: process.platform,
  node: process.execPath,
});

function requestOf(box: Sandbox, runtime: string, choices: Partial<InstallRequest>): InstallRequest {
  const adapter = adapters.find(({ name }) => name === runtime);
  if (!adapter) throw new Error(`there is no adapter for ${runtime}`);
  return {
    ...siteOf(box),
    adapter,
    adapters,
    scope: "user",
    mode: undefined,
    level: undefined,
    wantsShims: undefined,
    extras: {},
    source: SOURCE,
    ...choices,
  };
}

export function installTof(box: Sandbox, runtime: string, choices: Partial<InstallRequest> = {}): InstallPlan {
  const plan = planInstall(requestOf(box, runtime, choices));
  applyChanges(plan.changes);
  removeEmptyFolders(plan.folders);
  return plan;
}

export function installForTeam(box: Sandbox, runtime: string): void {
  applyChanges(planTeamInstall(requestOf(box, runtime, { scope: "team" })).changes);
}

/** For every runtime. Stored originals and code caches stay, which the command would remove. */
export function uninstallTof(box: Sandbox, cwd = box.project): void {
  const { changes, folders } = planUninstall({ ...siteOf(box), cwd }, adapters, () => true);
  applyChanges(changes);
  removeEmptyFolders(folders);
}
