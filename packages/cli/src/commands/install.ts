import { applyChanges, type FileChange, type InstallPlan, layoutOf, planInstall, type Scope } from "@tof/adapter-kit";
import { createHost, type Host, type Level, loadConfig, MODES, type Mode, switchOff, switchOn } from "@tof/pipeline";
import { type Command, Option } from "commander";
import { version } from "../../package.json";
import { ADAPTERS } from "../adapters.ts";
import { installedRuntimes } from "../installed.ts";
import { choice, levelOption, oneOf } from "../options.ts";
import { BUNDLE_DIR, ownCommand } from "../own-command.ts";
import { LEVEL_MEANINGS, MODE_MEANINGS } from "../terminal/explanations.ts";
import { shortPath } from "../terminal/format.ts";
import { colours, plain, print } from "../terminal/print.ts";

interface Options {
  runtime: string;
  mode?: Mode;
  level?: Level;
  scope: Scope;
  shim: boolean;
  dryRun?: boolean;
}

const MANUAL_ROUTE = " With any other runtime, pipe a command into `tof filter`.";

export function addInstall(program: Command): void {
  const names = ADAPTERS.map(({ name }) => name);
  program
    .command("install")
    .description("set tof up for an agent runtime")
    .addOption(
      new Option("--runtime <name>", "the runtime")
        .choices(names)
        .argParser(oneOf(names, MANUAL_ROUTE))
        .makeOptionMandatory(),
    )
    .addOption(choice("--mode <mode>", "safe replaces output (the default); observe only measures", MODES))
    .addOption(levelOption())
    .addOption(
      choice("--scope <scope>", "for you everywhere, or for this folder alone", ["user", "project"]).default("user"),
    )
    .option("--no-shim", "do not put tof and tof-recover in ~/.local/bin")
    .option("--dry-run", "show what would be written, and write nothing")
    .action(install);
}

function install(options: Options): void {
  const adapter = ADAPTERS.find(({ name }) => name === options.runtime);
  if (!adapter || adapter.capability === "unsupported") {
    throw new Error(`${options.runtime} is not supported: ${adapter?.reason}.${MANUAL_ROUTE}`);
  }
  if (process.platform === "win32")
    throw new Error("hooks need a POSIX shell and private files: on Windows, install inside WSL.");
  const host = createHost(process.env);
  const { paths, env } = host;
  const plan = planInstall({
    adapter,
    adapters: ADAPTERS,
    scope: options.scope,
    mode: options.mode === "off" ? undefined : options.mode,
    level: options.level,
    wantsShims: options.shim,
    paths,
    cwd: process.cwd(),
    env,
    source: { version, bundleDir: BUNDLE_DIR, node: process.execPath },
  });
  if (!options.dryRun) {
    // Off goes through the switch, so that Node is not started and `tof on` ends it.
    if (options.mode === "off") switchOff(paths, adapter.name);
    applyChanges(plan.changes);
    if (options.mode !== "off") switchOn(paths, adapter.name, installedRuntimes(paths));
  }
  print(
    colours.bold(
      options.dryRun
        ? `Dry run for ${adapter.title}: nothing was written.`
        : `tof ${version} is installed for ${adapter.title}.`,
    ),
    "",
    ...describeFiles(plan, host, options),
    "",
    ...describeRivals(plan, options),
    ...describeSetup(plan, host, options),
  );
}

function describeFiles({ changes, settings }: InstallPlan, { paths }: Host, { dryRun }: Options): string[] {
  const verbOf = ({ before, after }: FileChange): string => {
    if (before === after) return "unchanged";
    if (before === undefined) return dryRun ? "create" : "created";
    return dryRun ? "edit" : "edited";
  };
  return changes.toReversed().flatMap((change) => {
    const entries = settings.find(({ path }) => path === change.path)?.entries ?? [];
    const purposes = entries.map(({ purpose }) => colours.dim(`${" ".repeat(14)}${purpose}`));
    return [`  ${verbOf(change).padEnd(10)}${shortPath(change.path, paths)}`, ...purposes];
  });
}

function describeRivals({ rivals, mode }: InstallPlan, options: Options): string[] {
  if (rivals.length === 0) return [];
  return [
    colours.yellow("Another hook also handles these results:"),
    ...rivals.map((rival) => `  ${plain(rival)}`),
    "The last hook to finish wins, so tof could undo one that redacts secrets.",
    mode === "observe" && options.mode !== "observe"
      ? "tof chose observe. To filter all the same, install again with --mode safe."
      : `The mode is ${mode}, as you asked.`,
    "",
  ];
}

function describeSetup(plan: InstallPlan, host: Host, options: Options): string[] {
  const mode = options.mode === "off" ? "off" : plan.mode;
  const level = options.level ?? loadConfig(host.paths, undefined).config.level;
  const other = level === "strict" ? "normal" : "strict";
  const tof = options.dryRun ? shortPath(layoutOf(host.paths).cli, host.paths) : ownCommand(host);
  return [
    `Mode:  ${colours.bold(mode)}: ${MODE_MEANINGS[mode]}.`,
    `Level: ${colours.bold(level)}: ${LEVEL_MEANINGS[level]}.`,
    colours.dim(`       With --level ${other}, ${LEVEL_MEANINGS[other]}.`),
    "",
    mode === "off" ? `Switch on:   ${tof} on` : `Switch off:  ${tof} off`,
    `Remove:      ${tof} uninstall`,
    "Bypass once: put TOF_DISABLE=1 in front of a command",
    "",
    ...plan.notes.map(plain),
  ];
}
