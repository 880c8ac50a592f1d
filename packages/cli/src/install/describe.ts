import { type Adapter, layoutOf } from "@tof/adapter-kit";
import { type FileChange, type InstallPlan, purposesOf, type TeamPlan } from "@tof/install";
import { type Host, loadConfig } from "@tof/pipeline";
import gt from "semver/functions/gt.js";
import valid from "semver/functions/valid.js";
import { version } from "../../package.json";
import { LEVEL_MEANINGS, MODE_MEANINGS } from "../terminal/explanations.ts";
import { count, shortPath } from "../terminal/format.ts";
import { hanging, indented, wrap } from "../terminal/layout.ts";
import { colours, plain } from "../terminal/print.ts";
import type { Asked, InstallOptions } from "./options.ts";

const isDetailed = ({ verbose, dryRun }: InstallOptions): boolean => !!(verbose || dryRun);

/** What an install did, and what the user should know of it. Its checks and closing lines follow. */
export function describeInstall(adapter: Adapter, plan: InstallPlan, host: Host, options: Asked): string[] {
  const { title } = adapter;
  const heading = options.dryRun
    ? `Dry run for ${title}: nothing was written.`
    : `tof ${version} is installed for ${title}.`;
  // After a real install, the check names them.
  // What keeps the agent from recovering may be the very rule that the install would write.
  const known = options.dryRun ? plan.problems.filter(({ stops }) => stops !== "recovery") : [];
  const problems = known.map(({ cause, remedy }) => `${cause}. ${remedy}`);
  return paragraphs([
    [colours.bold(heading)],
    describeVersion(plan),
    isDetailed(options) ? describeFiles(plan, host, options) : [],
    describeTracked(plan, host),
    describeOtherHooks(plan, options),
    isDetailed(options) ? describeMode(plan, host, options) : [],
    [...plan.notes, ...problems].flatMap((note) => wrap(plain(note))),
  ]);
}

export function describeTeamInstall(adapter: Adapter, plan: TeamPlan, host: Host, options: InstallOptions): string[] {
  const { title } = adapter;
  const heading = options.dryRun
    ? `Dry run for ${title}: nothing was written.`
    : `This project now uses tof in ${title}.`;
  const ignored = plan.ignored.map((path) => `Warning: git ignores ${shortPath(path, host.paths)}. Add it with -f.`);
  return paragraphs([
    [colours.bold(heading)],
    isDetailed(options) ? describeFiles(plan, host, options) : [],
    ignored.flatMap((warning) => wrap(warning)).map((line) => colours.yellow(line)),
    plan.notes.flatMap((note) => wrap(plain(note))),
  ]);
}

const paragraphs = (blocks: string[][]): string[] =>
  blocks.filter((block) => block.length > 0).flatMap((block, at) => (at > 0 ? ["", ...block] : block));

function describeVersion({ earlierVersion: earlier, changes }: InstallPlan): string[] {
  if (earlier === undefined) return [];
  if (earlier === version)
    return changes.some(({ before, after }) => before !== after) ? [] : ["Nothing had to change."];
  if (!valid(earlier) || !gt(earlier, version)) return [`This is an upgrade from ${plain(earlier)}.`];
  const warning = `Warning: this is a downgrade from ${earlier}, for every runtime that has tof. To go back, install again from the newer tof.`;
  return wrap(warning).map((line) => colours.yellow(line));
}

function describeTracked({ tracked }: InstallPlan, { paths }: Host): string[] {
  return tracked
    .flatMap((path) =>
      wrap(`Warning: git tracks ${shortPath(path, paths)}. Keep tof's entry in it out of your commits.`),
    )
    .map((line) => colours.yellow(line));
}

function describeFiles(
  { changes, settings }: InstallPlan | TeamPlan,
  { paths }: Host,
  { dryRun }: InstallOptions,
): string[] {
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
    ...(sample ? [line(sample, `${shortPath(libDir, paths)}/ (${count(bundles.length, "file")})`)] : []),
  ];
}

function describeOtherHooks({ otherHooks, mode }: InstallPlan, options: Asked): string[] {
  if (otherHooks.length === 0) return [];
  return [
    colours.yellow("Another hook also handles these results:"),
    ...otherHooks.map((hook) => `  ${plain(hook)}`),
    "The last hook to finish wins, so tof could undo one that redacts secrets.",
    mode?.mode === "observe" && !mode.isKept && options.mode !== "observe"
      ? "tof chose observe. To filter all the same, install again with --mode safe."
      : `The mode is ${mode?.mode}, as ${mode?.isKept ? "before" : "you asked"}.`,
  ];
}

function describeMode(plan: InstallPlan, host: Host, options: Asked): string[] {
  if (!plan.mode) return [];
  const mode = options.isOff ? "off" : plan.mode.mode;
  const level = options.level ?? loadConfig(host.paths, undefined).config.level;
  const other = level === "strict" ? "normal" : "strict";
  return [
    ...hanging("Mode:  ", `${mode}: ${MODE_MEANINGS[mode]}.`),
    ...hanging("Level: ", `${level}: ${LEVEL_MEANINGS[level]}. With --level ${other}, ${LEVEL_MEANINGS[other]}.`),
  ];
}
