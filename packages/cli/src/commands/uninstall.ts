import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Scope } from "@tof/adapter-kit";
import { applyChanges, isIn, planUninstall, removeCodeCaches, removeEmptyFolders } from "@tof/install";
import { bestEffort, cleanUp, projectSwitchesDir, storeOf } from "@tof/pipeline";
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
    .addOption(choice("--scope <scope>", "only your own install, or only this folder's", ["user", "project"]))
    .option("--dry-run", "show what would change, and change nothing")
    .action(uninstall);
}

async function uninstall({ runtime, scope, dryRun }: Options): Promise<void> {
  const host = installHost();
  const { paths } = host;
  const site = siteOf(host);
  const { adapters } = await loadAdapters();
  const plan = planUninstall(
    site,
    adapters,
    (name, footprint) => (runtime ?? name) === name && (!scope || isIn(footprint, { ...site, scope })),
  );
  if (plan.changes.length === 0) {
    print(`Nothing to do: tof is not installed${runtime ? ` for ${runtime}` : ""}${scope ? ` in this scope` : ""}.`);
    return;
  }
  const verbs = dryRun ? { edit: "edit", remove: "remove" } : { edit: "edited", remove: "removed" };
  const lines = plan.changes.map(
    ({ path, after }) => `  ${(after === undefined ? verbs.remove : verbs.edit).padEnd(10)}${shortPath(path, paths)}`,
  );
  if (dryRun) {
    print(colours.bold("Dry run: nothing was changed."), "", ...lines);
    return;
  }
  applyChanges(plan.changes);
  removeCodeCaches(paths);
  if (plan.isLast) rmSync(projectSwitchesDir(paths), { recursive: true, force: true });
  const originals = plan.isLast ? bestEffort(() => cleanUp(host, true).entries) : undefined;
  if (originals) lines.push(`  ${verbs.remove.padEnd(10)}${count(originals, "stored original")}`);
  const stateFolders = [storeOf(host).root, join(paths.stateDir, "breakers"), paths.stateDir];
  removeEmptyFolders([...plan.folders, ...(plan.isLast ? stateFolders : [])]);
  print(colours.bold(plan.isLast ? "tof is uninstalled." : "Removed. tof's other installs stay."), "", ...lines);
}
