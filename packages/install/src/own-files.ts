import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Adapter, hasHook, hookBundleName, layoutOf, RECOVER_COMMAND, type SettingsPlan } from "@tof/adapter-kit";
import { foldersText, type Paths, packagedRipgrep, readTextFile } from "@tof/pipeline";
import { type FileChange, readBytes } from "./changes.ts";
import { cliScript, recoverScript } from "./scripts/commands.ts";
import { launcherScript } from "./scripts/launcher.ts";
import type { ScriptContext } from "./scripts/shell.ts";
import { type BatchCommand, batchScript, nodeLauncher } from "./scripts/windows.ts";
import { isForeign } from "./settings/own-file.ts";

const EXECUTABLE = 0o755;

const toWrite = (path: string, after: string, mode: number): FileChange => ({
  path,
  before: readTextFile(path),
  after,
  mode,
});

/** tof's own files, copied out of wherever it runs from: the `npx` cache may be deleted. */
export function ownFiles(
  context: ScriptContext,
  bundleDir: string,
  adapter: Adapter,
  installed: readonly Adapter[],
): FileChange[] {
  const layout = layoutOf(context.paths);
  const needed = join(bundleDir, hookBundleName(adapter.name));
  if (hasHook(adapter) && !existsSync(needed)) throw new Error(`this copy of tof is incomplete: ${needed} is missing`);
  const bundles = readdirSync(bundleDir)
    .filter((name) => /\.[cm]js$/.test(name))
    .map((name) => toWrite(join(layout.libDir, name), readFileSync(join(bundleDir, name), "utf8"), 0o644))
    .concat(ripgrepCopy(bundleDir, layout.libDir));
  const scriptOf = context.platform === "win32" ? nodeLauncher : launcherScript;
  const launchers = [...new Set([adapter, ...installed])]
    .filter(hasHook)
    .flatMap(({ name, launcher }) =>
      launcher ? [toWrite(layout.launcher(name), scriptOf(context, name, launcher), EXECUTABLE)] : [],
    );
  const commands = [...cliAt(layout.cli, context), ...recoverAt(layout.recover, context)];
  return [...bundles, ...commands.map(toRun), ...launchers];
}

/** The MCP server searches with it. */
function ripgrepCopy(bundleDir: string, libDir: string): FileChange[] {
  const program = packagedRipgrep(bundleDir);
  if (!program) return [];
  const path = join(libDir, basename(program));
  return [{ path, before: readBytes(path), after: readBytes(program), isBinary: true, mode: EXECUTABLE }];
}

interface Script {
  path: string;
  text: string;
}

const toRun = ({ path, text }: Script): FileChange => toWrite(path, text, EXECUTABLE);

const installedMain = ({ paths }: ScriptContext): string => join(layoutOf(paths).libDir, "tof.cjs");

/** On Windows a command is two files: the shell script, for Git Bash, and a `.cmd`. */
const withBatch = (script: Script, context: ScriptContext, command: BatchCommand): Script[] =>
  context.platform === "win32"
    ? [script, { path: `${script.path}.cmd`, text: batchScript(context, command) }]
    : [script];

const cliAt = (path: string, context: ScriptContext): Script[] =>
  withBatch({ path, text: cliScript(context) }, context, { main: installedMain(context) });

function recoverAt(path: string, context: ScriptContext, main = installedMain(context)): Script[] {
  const command = { main, args: ["recover"], variables: context.paths.variables };
  return withBatch({ path, text: recoverScript(context, main) }, context, command);
}

/** A `tof-recover` alone, which runs the CLI's bundle at `main`. */
export const recoverFiles = (context: ScriptContext, main: string): FileChange[] =>
  recoverAt(layoutOf(context.paths).recover, context, main).map(toRun);

/** Tells a shell that lacks this one's XDG variables where the install is. */
export const foldersChange = (paths: Paths): FileChange => toWrite(paths.foldersFile, foldersText(paths), 0o600);

/** The two commands in `~/.local/bin`, except where another program or a link has the name. */
export function shims(context: ScriptContext): FileChange[] {
  const { shimDir } = layoutOf(context.paths);
  const isOursToWrite = ({ path }: Script): boolean =>
    !isForeign(path) && !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  const commands = [...cliAt(join(shimDir, "tof"), context), ...recoverAt(join(shimDir, RECOVER_COMMAND), context)];
  return commands.filter(isOursToWrite).map(toRun);
}

/** A plan whose file is to hold one of the bundles, with that bundle's text. */
export function withBundle(plan: SettingsPlan, bundleDir: string): SettingsPlan {
  if (plan.dialect !== "own" || plan.thenBundle === undefined) return plan;
  return { ...plan, text: plan.text + readFileSync(join(bundleDir, plan.thenBundle), "utf8") };
}
