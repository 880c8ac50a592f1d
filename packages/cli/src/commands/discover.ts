import { existsSync } from "node:fs";
import type { Level } from "@tof/core";
import { bestEffort, createHost, type Host, loadConfig } from "@tof/pipeline";
import { type Command, Option } from "commander";
import { loadAdapters } from "../adapters.ts";
import { warningsOf } from "../config/warnings.ts";
import { describeDetails, describeSavings, describeScope, describeSkipped } from "../discover/describe.ts";
import { discover } from "../discover/discover.ts";
import { findSources } from "../discover/find.ts";
import type { Findings } from "../discover/findings.ts";
import { findingsPage } from "../discover/page.ts";
import { hasTranscripts } from "../discover/read.ts";
import type { Request } from "../discover/walk.ts";
import { workingFolder } from "../input/working-folder.ts";
import { installedRuntimes } from "../installed.ts";
import { choice, jsonOption, levelOption } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import { htmlOption, writePage } from "../page/page.ts";
import { sum } from "../report/groups.ts";
import type { Section } from "../report/section.ts";
import { dayOf, sinceOption } from "../report/time.ts";
import { reportSuggestions, type SuggestOptions } from "../suggest/report.ts";
import { suggest } from "../suggest/suggest.ts";
import { shortPath } from "../terminal/format.ts";
import { wrap } from "../terminal/layout.ts";
import { colours, print, printError, printJson } from "../terminal/print.ts";
import { ProgressBar } from "../terminal/progress.ts";
import { sectionLines } from "../terminal/sections.ts";

interface Options extends SuggestOptions {
  suggest?: boolean;
  since?: number;
  level?: Level;
  html?: string | true;
}

export function addDiscover(program: Command): void {
  program
    .command("discover")
    .description("replay your agents' transcripts, and show what tof would have saved")
    .argument("[path...]", "transcripts, or folders of them; by default, each runtime's own")
    .addOption(sinceOption())
    .addOption(levelOption())
    .addOption(jsonOption())
    .addOption(htmlOption())
    .addOption(new Option("--suggest", "propose rules for the costliest lines that nothing filters").conflicts("html"))
    .addOption(
      new Option("--save <names>", "write these of the proposed rules, separated by commas")
        .implies({ suggest: true })
        .conflicts("html"),
    )
    .addOption(
      choice("--scope <scope>", "with --save: to your own file, or this project's", ["user", "project"]).default(
        "user",
      ),
    )
    .addHelpText("after", "\nIt needs no install, sends nothing anywhere, and without --save only reads.")
    .action(run);
}

async function run(named: string[], options: Options): Promise<void> {
  const host = createHost(process.env);
  const here = workingFolder();
  const loaded = loadConfig(host.paths, here);
  for (const warning of warningsOf(loaded, host.paths)) printError(warning);
  const { adapters, failures } = await loadAdapters();
  for (const { name, message } of failures) printError(`${name}'s transcripts are left out: ${message}`);
  const runtimes = adapters.filter(hasTranscripts);
  const places =
    named.length > 0 ? named : runtimes.flatMap(({ transcripts }) => transcripts.locations(host.paths.home, host.env));
  const { since, level = loaded.config.level } = options;
  const areNamed = named.length > 0;
  const { sources, unread } = findSources(areNamed ? named : places.filter((place) => existsSync(place)), since);
  const request: Request = { sources, level, since, paths: host.paths, here, areNamed };
  if (options.suggest) {
    const found = await withProgress(request, (onProgress) => suggest(request, runtimes, onProgress));
    return reportSuggestions(found, options, host);
  }
  const findings = await withProgress(request, (onProgress) => discover(request, runtimes, onProgress));
  findings.skipped.unreadFiles.unshift(...unread);
  if (options.json) return printJson(findings);

  const isEmpty = findings.toolOutput.results === 0;
  const sections = isEmpty
    ? [describeNothing(places, options, host), ...describeSkipped(findings.skipped, host.paths)]
    : describeDetails(findings, host.paths);
  if (options.html) return writePage(findingsPage(findings, sections), options.html);
  print(
    colours.bold("tof discover"),
    ...(isEmpty ? [] : describeScope(findings).flatMap((sentence) => wrap(sentence))),
    ...(isEmpty ? sections : [describeSavings(findings), ...sections, ...describeNext(findings, host)]).flatMap(
      sectionLines,
    ),
  );
}

function withProgress<Result>(
  { sources }: Request,
  work: (onProgress: (bytes: number) => void) => Promise<Result>,
): Promise<Result> {
  const total = sum(sources, ({ bytes }) => bytes);
  const bar = new ProgressBar("Replaying");
  return work((bytes) => bar.update(bytes, total)).finally(() => bar.clear());
}

function describeNothing(places: readonly string[], { since }: Options, { paths }: Host): Section {
  return {
    heading: "Nothing to replay",
    text: [`No tool result${since === undefined ? "" : ` since ${dayOf(since)}`} was found in:`],
    commands: places.map((place) => shortPath(place, paths)),
    notes: ["For transcripts that lie elsewhere, name their files or folders."],
  };
}

function describeNext({ byRuntime, level }: Findings, host: Host): Section[] {
  const installed = bestEffort(() => installedRuntimes(host.paths)) ?? [];
  const commands = byRuntime
    .filter(({ name, saved }) => saved[level].bytes > 0 && !installed.includes(name))
    .map(({ name }) => `${ownCommand(host)} install --runtime ${name}`);
  return commands.length > 0 ? [{ heading: "To install", commands }] : [];
}
