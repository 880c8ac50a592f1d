import { join } from "node:path";
import {
  type Adapter,
  type Extra,
  hasHook,
  type InstallContext,
  layoutOf,
  recoverReadsOf,
  type Scope,
  workerBundleName,
} from "@tof/adapter-kit";
import { serverOf } from "./scripts/commands.ts";
import { hookCommands } from "./scripts/hook-command.ts";
import { pluginLoader } from "./scripts/plugin-loader.ts";
import type { ScriptContext } from "./scripts/shell.ts";
import { teamCommands, teamLoader } from "./team/entries.ts";

/** A folder on a machine. */
export interface Site extends ScriptContext {
  cwd: string;
}

/** Where, and with what, one runtime is installed. */
export interface Target extends Site {
  scope: Scope;
  extras: readonly Extra[];
}

/** What an adapter is told, so that it need not know where tof keeps its files. */
export function installContext(target: Target, adapter: Adapter): InstallContext {
  const { paths, cwd, env, platform, scope, extras } = target;
  const { name } = adapter;
  const launcher = hasHook(adapter) ? adapter.launcher : undefined;
  const layout = layoutOf(paths);
  return {
    ...{ home: paths.home, cwd, env, platform, scope, extras },
    ...(scope === "team" ? teamCommands(name) : hookCommands(target, name, launcher)),
    hookPath: layout.launcher(adapter.name),
    recoverPath: layout.recover,
    recoverReads: recoverReadsOf(paths),
    pluginLoader: (fallback) => (scope === "team" ? teamLoader(name, fallback) : pluginLoader(target, name, fallback)),
    server: serverOf(target),
    worker: { node: target.node, bundle: join(layout.libDir, workerBundleName(adapter.name)), env: paths.variables },
  };
}
