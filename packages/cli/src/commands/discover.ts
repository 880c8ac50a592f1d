import { existsSync } from "node:fs";
import type { Level } from "@tof/core";
import { bestEffort, createHost, type Host, loadConfig } from "@tof/pipeline";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { describeDetails, describeSavings, describeScope, describeSkipped } from "../discover/describe.ts";
import { discover } from "../discover/discover.ts";
import type { Findings } from "../discover/findings.ts";
import { findingsPage } from "../discover/page.ts";
import { hasTranscripts } from "../discover/read.ts";
import { installedRuntimes } from "../installed.ts";
import { jsonOption, levelOption } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import { htmlOption, writePage } from "../page/page.ts";
import type { Section } from "../report/section.ts";
import { dayOf, sinceOption } from "../report/time.ts";
import { shortPath } from "../terminal/format.ts";
import { wrap } from "../terminal/layout.ts";
import { colours, print, printError, printJson } from "../terminal/print.ts";
import { ProgressBar } from "../terminal/progress.ts";
import { sectionLines } from "../terminal/sections.ts";

interface Options {
  since?: number;
  level?: Level;
  json?: boolean;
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
    .addHelpText("after", "\nIt needs no install, only reads, and sends nothing anywhere.")
    .action(run);
}

async function run(named: string[], options: Options): Promise<void> {
  const host = createHost(process.env);
  const { config } = loadConfig(host.paths, undefined);
  const { adapters, failures } = await loadAdapters();
  for (const { name, message } of failures) printError(`${name}'s transcripts are left out: ${message}`);
  const runtimes = adapters.filter(hasTranscripts);
  const places =
    named.length > 0 ? named : runtimes.flatMap(({ transcripts }) => transcripts.locations(host.paths.home, host.env));
  const progress = new ProgressBar("Replaying");
  const findings = await discover({
    roots: named.length > 0 ? named : places.filter((place) => existsSync(place)),
    runtimes,
    settings: { ...config, level: options.level ?? config.level },
    since: options.since,
    onProgress: (bytes, total) => progress.update(bytes, total),
  }).finally(() => progress.clear());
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
