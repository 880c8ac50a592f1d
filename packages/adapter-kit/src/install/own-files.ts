import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, readTextFile } from "@tof/pipeline";
import type { HookAdapter } from "../adapter.ts";
import type { FileChange } from "./changes.ts";
import { hookBundleName, layoutOf, RECOVER_COMMAND } from "./layout.ts";
import { cliScript, launcherScript, recoverScript, SCRIPT_MARK, type ScriptContext } from "./scripts.ts";

const EXECUTABLE = 0o755;

const toWrite = (path: string, after: string, mode: number): FileChange => ({
  path,
  before: readTextFile(path),
  after,
  mode,
});

/** tof's own files, copied out of wherever it runs from: the `npx` cache is not a home. */
export function ownFiles(context: ScriptContext, bundleDir: string, adapters: readonly HookAdapter[]): FileChange[] {
  const layout = layoutOf(context.paths);
  const missing = adapters.map(({ name }) => join(bundleDir, hookBundleName(name))).find((path) => !existsSync(path));
  if (missing) throw new Error(`this copy of tof is incomplete: ${missing} is missing`);
  const bundles = readdirSync(bundleDir).filter((name) => name.endsWith(".cjs"));
  return [
    ...bundles.map((name) => toWrite(join(layout.libDir, name), readFileSync(join(bundleDir, name), "utf8"), 0o644)),
    toWrite(layout.cli, cliScript(context), EXECUTABLE),
    toWrite(join(layout.binDir, RECOVER_COMMAND), recoverScript(context), EXECUTABLE),
    ...adapters.map((adapter) => toWrite(layout.launcher(adapter.name), launcherScript(context, adapter), EXECUTABLE)),
  ];
}

/** The two commands in `~/.local/bin`, except where another program has the name. */
export function shims(context: ScriptContext): FileChange[] {
  const { shimDir } = layoutOf(context.paths);
  return Object.entries({ tof: cliScript(context), [RECOVER_COMMAND]: recoverScript(context) })
    .filter(([name]) => !isForeign(join(shimDir, name)))
    .map(([name, text]) => toWrite(join(shimDir, name), text, EXECUTABLE));
}

/** Whether something other than a script of tof's is at `path`. */
export function isForeign(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return !!stats && !(stats.isFile() && bestEffort(() => readTextFile(path)?.includes(SCRIPT_MARK)));
}
