import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Adapter, SCOPES, type Scope } from "@tof/adapter-kit";
import {
  applyChanges,
  type FileChange,
  isIn,
  planTeamUninstall,
  planUninstall,
  removeCodeCaches,
  removeEmptyFolders,
  teamFootprints,
} from "@tof/install";
import { bestEffort, cleanUp, type Host, projectSwitchesDir, storeOf } from "@tof/pipeline";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { installHost, runtimeOption, siteOf } from "../installed.ts";
import { choice } from "../options.ts";
import { count, shortPath } from "../terminal/format.ts";
import { colours, print } from "../terminal/print.ts";

interface Options {
  runtime?: string;
  scope?: Scope;
  dryRun?: boolean;
}

export function addUninstall(program: Command): void {
  program
    .command("uninstall")
    .description("undo install, and leave the runtime's settings as they were")
    .addOption(runtimeOption("only this runtime"))
    .addOption(choice("--scope <scope>", "only that install; the team's goes only if it is named", SCOPES))
    .option("--dry-run", "show what would change, and change nothing")
    .action(uninstall);
}

async function uninstall(options: Options): Promise<void> {
  const host = installHost();
  const { adapters } = await loadAdapters();
  const named = adapters.filter(({ name }) => (options.runtime ?? name) === name);
  if (options.scope === "team") return uninstallTeams(host, named, options);
  uninstallOwn(host, adapters, options);
  if (named.some((adapter) => teamFootprints(siteOf(host), adapter).length > 0))
    print("", "The team's entries in this project stay. To remove them for everyone, add --scope team.");
}

function uninstallTeams(host: Host, adapters: readonly Adapter[], options: Options): void {
  const plan = planTeamUninstall(siteOf(host), adapters);
  if (!shouldApply(plan.changes, host, options)) return;
  applyChanges(plan.changes);
  removeEmptyFolders(plan.folders);
  print(colours.bold("The team's entries are removed. Commit that."), "", ...listOf(plan.changes, host, options));
}

function uninstallOwn(host: Host, adapters: readonly Adapter[], options: Options): void {
  const { runtime, scope } = options;
  const { paths } = host;
  const site = siteOf(host);
  const plan = planUninstall(
    site,
    adapters,
    (name, footprint) => (runtime ?? name) === name && (!scope || isIn(footprint, { ...site, scope })),
  );
  if (plan.changes.length === 0 && !runtime && !scope && storedOriginals(host) > 0) {
    removeOriginalsOnly(host, options);
    return;
  }
  if (!shouldApply(plan.changes, host, options)) return;
  const lines = listOf(plan.changes, host, options);
  applyChanges(plan.changes);
  removeCodeCaches(paths);
  if (plan.isLast) rmSync(projectSwitchesDir(paths), { recursive: true, force: true });
  const originals = plan.isLast ? bestEffort(() => cleanUp(host, true).entries) : undefined;
  if (originals) lines.push(row("removed", count(originals, "stored original")));
  const stateFolders = [storeOf(host).root, join(paths.stateDir, "breakers"), paths.stateDir];
  removeEmptyFolders([...plan.folders, ...(plan.isLast ? stateFolders : [])]);
  print(colours.bold(plan.isLast ? "tof is uninstalled." : "Removed. tof's other installs stay."), "", ...lines);
}

const storedOriginals = (host: Host): number => bestEffort(() => storeOf(host).usage().entries) ?? 0;

/** A team's hooks and the MCP server store originals without an install. */
function removeOriginalsOnly(host: Host, { dryRun }: Options): void {
  const originals = count(dryRun ? storedOriginals(host) : cleanUp(host, true).entries, "stored original");
  print(`tof is not installed. ${dryRun ? "Dry run: would remove" : "Removed"} ${originals}.`);
}

/** Says so if there is nothing to do, or this is a dry run. */
function shouldApply(changes: readonly FileChange[], host: Host, options: Options): boolean {
  const { runtime, scope, dryRun } = options;
  if (changes.length === 0)
    print(`Nothing to do: tof is not installed${runtime ? ` for ${runtime}` : ""}${scope ? " in this scope" : ""}.`);
  else if (dryRun) print(colours.bold("Dry run: nothing was changed."), "", ...listOf(changes, host, options));
  return changes.length > 0 && !dryRun;
}

const row = (verb: string, what: string): string => `  ${verb.padEnd(10)}${what}`;

function listOf(changes: readonly FileChange[], { paths }: Host, { dryRun }: Options): string[] {
  const verbs = dryRun ? { edit: "edit", remove: "remove" } : { edit: "edited", remove: "removed" };
  return changes.map(({ path, after }) => row(after === undefined ? verbs.remove : verbs.edit, shortPath(path, paths)));
}
