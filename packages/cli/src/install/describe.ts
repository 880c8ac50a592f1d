import { type Adapter, layoutOf } from "@tof/adapter-kit";
import { type FileChange, type InstallPlan, purposesOf } from "@tof/install";
import { type Host, loadConfig } from "@tof/pipeline";
import { version } from "../../package.json";
import { ownCommand } from "../own-command.ts";
import { LEVEL_MEANINGS, MODE_MEANINGS } from "../terminal/explanations.ts";
import { count, shortPath } from "../terminal/format.ts";
import { hanging, indented, wrap } from "../terminal/layout.ts";
import { colours, plain } from "../terminal/print.ts";
import type { InstallOptions } from "./options.ts";

/** What an install wrote, what is now active, and what is left for the user to do. */
export function describeInstall(adapter: Adapter, plan: InstallPlan, host: Host, options: InstallOptions): string[] {
  const { title } = adapter;
  const heading = options.dryRun
    ? `Dry run for ${title}: nothing was written.`
    : `tof ${version} is installed for ${title}.`;
  // After a real install, the check names them.
  const obstacles = options.dryRun ? plan.obstacles.map(({ cause, remedy }) => `${cause}. ${remedy}`) : [];
  return [
    [colours.bold(heading)],
    describeFiles(plan, host, options),
    describeRivals(plan, options),
    describeMode(plan, host, options),
    describeCommands(adapter, plan, host, options),
    [...plan.notes, ...obstacles].flatMap((note) => wrap(plain(note))),
  ]
    .filter((block) => block.length > 0)
    .flatMap((block, at) => (at > 0 ? ["", ...block] : block));
}

function describeFiles({ changes, settings }: InstallPlan, { paths }: Host, { dryRun }: InstallOptions): string[] {
  const verbOf = ({ before, after }: FileChange): string => {
    if (before === after) return "unchanged";
    if (before === undefined) return dryRun ? "create" : "created";
    if (after === undefined) return dryRun ? "remove" : "removed";
    return dryRun ? "edit" : "edited";
  };
  const line = (change: FileChange, what: string): string => `  ${verbOf(change).padEnd(10)}${what}`;
  const { libDir } = layoutOf(paths);
  const bundles = changes.filter(({ path }) => path.startsWith(libDir));
  const sample = bundles.find(({ before, after }) => before !== after) ?? bundles[0];
  return [
    ...changes
      .filter((change) => !bundles.includes(change))
      .toReversed()
      .flatMap((change) => [
        line(change, shortPath(change.path, paths)),
        ...settings
          .filter(({ path }) => path === change.path)
          .flatMap(purposesOf)
          .flatMap((purpose) => indented(purpose, 14))
          .map((text) => colours.dim(text)),
      ]),
    ...(sample ? [line(sample, `${shortPath(libDir, paths)}/ (${count(bundles.length, "bundle")})`)] : []),
  ];
}

function describeRivals({ rivals, mode }: InstallPlan, options: InstallOptions): string[] {
  if (rivals.length === 0) return [];
  return [
    colours.yellow("Another hook also handles these results:"),
    ...rivals.map((rival) => `  ${plain(rival)}`),
    "The last hook to finish wins, so tof could undo one that redacts secrets.",
    mode === "observe" && options.mode !== "observe"
      ? "tof chose observe. To filter all the same, install again with --mode safe."
      : `The mode is ${mode}, as you asked.`,
  ];
}

function describeMode(plan: InstallPlan, host: Host, options: InstallOptions): string[] {
  if (!plan.mode) return [];
  const mode = options.mode === "off" ? "off" : plan.mode;
  const level = options.level ?? loadConfig(host.paths, undefined).config.level;
  const other = level === "strict" ? "normal" : "strict";
  return [
    ...hanging("Mode:  ", `${mode}: ${MODE_MEANINGS[mode]}.`),
    ...hanging("Level: ", `${level}: ${LEVEL_MEANINGS[level]}. With --level ${other}, ${LEVEL_MEANINGS[other]}.`),
  ];
}

function describeCommands({ name }: Adapter, plan: InstallPlan, host: Host, options: InstallOptions): string[] {
  const tof = options.dryRun ? shortPath(layoutOf(host.paths).cli, host.paths) : ownCommand(host);
  return [
    options.mode === "off" ? `Switch on:   ${tof} on` : `Switch off:  ${tof} off`,
    `Remove:      ${tof} uninstall --runtime ${name}`,
    ...(plan.mode === "safe" ? ["Bypass once: put TOF_DISABLE=1 in front of a command"] : []),
  ];
}
