import { appendFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type HookAdapter, hasHook, hookBundleName } from "@tof/adapter-kit";
import { hasOwnInstall, type PluginAddress, prepareTeamHook, readRecord } from "@tof/install";
import { bestEffort } from "@tof/pipeline";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { installHost, siteOf } from "../installed.ts";
import { BUNDLE_DIR } from "../own-command.ts";
import { printJson } from "../terminal/print.ts";

export function addHook(program: Command): void {
  program
    .command("hook <runtime> [event]", { hidden: true })
    .description("what the settings from install --scope team run; it reads a runtime's payload")
    .action(hook);
}

/** The settings may come from a newer tof, so a runtime or an event that is unknown is no fault. Nor is any other. */
async function hook(runtime: string, event: string | undefined): Promise<void> {
  const adapter = (await loadAdapters()).adapters.filter(hasHook).find(({ name }) => name === runtime);
  if (adapter) bestEffort(() => serve(adapter, event));
  // Whatever is left of the payload is read, so that the runtime's write succeeds.
  if (!process.stdin.isTTY) process.stdin.resume();
}

function serve(adapter: HookAdapter, event: string | undefined): void {
  const site = siteOf(installHost());
  if (hasOwnInstall(site, adapter, readRecord(site.paths))) return;
  const { variables, pathLine } = prepareTeamHook(site, BUNDLE_DIR);
  const bundle = join(BUNDLE_DIR, hookBundleName(adapter.name));
  if (!adapter.launcher) {
    printJson({ version: 1, bundle, variables } satisfies PluginAddress);
  } else if (event === "session-start") {
    const file = site.env[adapter.launcher.shellFileVariable ?? ""];
    if (file) appendFileSync(file, `${pathLine}\n`);
  } else {
    Object.assign(process.env, variables);
    createRequire(bundle)(bundle);
  }
}
