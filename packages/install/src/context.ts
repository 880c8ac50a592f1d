import type { Extra, InstallContext, Scope } from "@tof/adapter-kit";
import { layoutOf, quote } from "@tof/adapter-kit";
import { serverOf } from "./scripts/commands.ts";
import { pluginLoader } from "./scripts/plugin-loader.ts";
import type { ScriptContext } from "./scripts/shell.ts";

export interface Target extends ScriptContext {
  cwd: string;
  scope: Scope;
  extras: readonly Extra[];
}

/** What an adapter is told, so that it need not know where tof keeps its files. */
export function installContext(target: Target, runtime: string): InstallContext {
  const { paths, cwd, env, platform, scope, extras } = target;
  const hookPath = layoutOf(paths).launcher(runtime);
  return {
    ...{ home: paths.home, cwd, env, platform, scope, extras, hookPath },
    recoverPath: layoutOf(paths).recover,
    hookCommand: quote(hookPath),
    pluginLoader: (fallback) => pluginLoader(target, runtime, fallback),
    server: serverOf(target),
  };
}
