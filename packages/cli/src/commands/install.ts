import { relative } from "node:path";
import { type Adapter, SCOPES } from "@tof/adapter-kit";
import {
  applyChanges,
  type InstallRequest,
  MANUAL_ROUTE,
  planInstall,
  planTeamInstall,
  removeEmptyFolders,
} from "@tof/install";
import { type Host, isSwitchedOff, MODES, switchOff, switchOn } from "@tof/pipeline";
import { type Command, Option } from "commander";
import { version } from "../../package.json";
import { ADAPTER_NAMES, loadAdapters } from "../adapters.ts";
import { type Check, hasFailed } from "../doctor/check.ts";
import { describeChecks } from "../doctor/describe.ts";
import { examine } from "../doctor/examine.ts";
import { NO_TOF } from "../doctor/survey.ts";
import { chooseRuntimes } from "../install/choose.ts";
import { closeInstall, closeTeamInstall, closingLines } from "../install/closing.ts";
import { describeInstall, describeTeamInstall } from "../install/describe.ts";
import type { InstallOptions } from "../install/options.ts";
import { installedRuntimes, installHost } from "../installed.ts";
import { choice, levelOption, oneOf } from "../options.ts";
import { BUNDLE_DIR, ownCommand } from "../own-command.ts";
import { print, printError } from "../terminal/print.ts";

export function addInstall(program: Command): void {
  program
    .command("install")
    .description("set tof up for an agent runtime, or upgrade it and keep every choice")
    .addOption(
      new Option("--runtime <name>", "the runtime; without it, tof offers those that it finds")
        .choices(ADAPTER_NAMES)
        .argParser(oneOf(ADAPTER_NAMES, ` tof has no adapter for any other runtime. ${MANUAL_ROUTE}`)),
    )
    .addOption(choice("--mode <mode>", "safe replaces output (the default); observe only measures", MODES))
    .addOption(levelOption())
    .addOption(
      choice("--scope <scope>", "for you everywhere, for you in this folder, or in files to commit", SCOPES).default(
        "user",
      ),
    )
    .option("--mcp", "also register the MCP server, where the hook can only observe")
    .option("--no-mcp", "take that back")
    .option("--failures", "replace failed commands' output too, which is the default")
    .option("--no-failures", "only measure failed commands, where the runtime gives the choice")
    .option("--retire", "when the context is full, retire old results in place of a summary")
    .option("--no-retire", "take that back")
    .option("--shim", "put tof and tof-recover in ~/.local/bin (the default)")
    .option("--no-shim", "do not")
    .option("--verbose", "list every file that is written")
    .option("--dry-run", "show what would be written, and write nothing")
    .action(install);
}

async function install(options: InstallOptions): Promise<void> {
  const host = installHost();
  const { adapters, failures } = await loadAdapters();
  const failure = failures.find(({ name }) => name === options.runtime);
  if (failure) throw new Error(`${failure.message}. ${MANUAL_ROUTE}`);
  for (const { message } of failures) printError(message);
  const chosen = options.runtime
    ? adapters.filter(({ name }) => name === options.runtime)
    : await chooseRuntimes(adapters, host);
  for (const [at, adapter] of chosen.entries()) {
    if (at > 0) print("");
    const request = requestOf(adapter, adapters, options, host);
    await (options.scope === "team" ? installForTeam : installOne)(request, options, host);
  }
}

function requestOf(
  adapter: Adapter,
  adapters: Adapter[],
  options: InstallOptions,
  { paths, env }: Host,
): InstallRequest {
  const { scope, mode, level, retire, mcp, failures } = options;
  return {
    ...{ adapter, adapters, scope, mode, level, retire, paths, env },
    extras: { mcp, failures },
    wantsShims: options.shim,
    cwd: process.cwd(),
    platform: process.platform,
    source: { version, bundleDir: BUNDLE_DIR, node: process.execPath },
  };
}

async function installForTeam(request: InstallRequest, options: InstallOptions, host: Host): Promise<void> {
  const { adapter, adapters } = request;
  const plan = planTeamInstall(request);
  if (!options.dryRun) applyChanges(plan.changes);
  print(...describeTeamInstall(adapter, plan, host, options));
  if (options.dryRun) return;
  // Whoever sets a team up need not have an install of their own. That is their next step, and no fault.
  const checks = await examine(host, adapters, adapter.name);
  const hasTof = !checks.some(({ message }) => message === NO_TOF);
  reportChecks(checks.filter(({ message }) => message !== NO_TOF));
  const files = plan.settings.map(({ path }) => relative(process.cwd(), path));
  print("", ...closingLines(closeTeamInstall(adapter, files, ownCommand(host), hasTof)));
}

async function installOne(request: InstallRequest, options: InstallOptions, host: Host): Promise<void> {
  const { adapter, adapters, mode, paths } = request;
  const plan = planInstall(request);
  // Installing again is how one upgrades, so the switch stays as it is unless a mode is named.
  const isOff = mode ? mode === "off" : plan.isInstalled && isSwitchedOff(paths, adapter.name);
  const asked = { ...options, isOff };
  if (!options.dryRun) {
    if (mode === "off") switchOff(paths, adapter.name);
    applyChanges(plan.changes);
    removeEmptyFolders(plan.folders);
    if (!isOff) switchOn(paths, adapter.name, installedRuntimes(paths));
  }
  print(...describeInstall(adapter, plan, host, asked));
  if (options.dryRun) return;
  const checks = isOff || plan.mode?.mode === "off" ? [] : await examine(host, adapters, adapter.name);
  reportChecks(checks);
  const ended = { ...asked, tof: ownCommand(host), hasFailedCheck: hasFailed(checks) };
  print("", ...closingLines(closeInstall(adapter, plan, host, ended)));
}

function reportChecks(checks: readonly Check[]): void {
  if (checks.length > 0) print("", ...describeChecks(checks));
  // What is left for the user to do in the runtime is no fault of the install.
  if (checks.some(({ status, kind }) => status === "failed" && kind === "probe")) process.exitCode = 1;
}
