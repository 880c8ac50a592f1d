import { existsSync } from "node:fs";
import type { Level } from "@tof/core";
import { bestEffort, createHost, type Host, loadConfig } from "@tof/pipeline";
import { type Command, Option } from "commander";
import { loadAdapters } from "../adapters.ts";
import { warningsOf } from "../config/warnings.ts";
import { describeFindings, describeSkipped } from "../discover/describe.ts";
import { discover } from "../discover/discover.ts";
import { jsonOf } from "../discover/findings.ts";
import type { Request } from "../discover/share.ts";
import { workingFolder } from "../input/working-folder.ts";
import { installedRuntimes } from "../installed.ts";
import { choice, jsonOption, levelOption } from "../options.ts";
import { htmlOption } from "../page/page.ts";
import { projectOption } from "../report/scope.ts";
import type { Section } from "../report/section.ts";
import { audienceOf, commandsOption, type ShowOptions, showReport } from "../report/show.ts";
import { dayOf, sinceOption } from "../report/time.ts";
import { reportSuggestions, type SuggestOptions } from "../suggest/report.ts";
import { suggest } from "../suggest/suggest.ts";
import { shortPath } from "../terminal/format.ts";
import { printError, printJson } from "../terminal/print.ts";
import { withProgress } from "../terminal/progress.ts";
import { findSources } from "../transcripts/find.ts";
import { hasTranscripts } from "../transcripts/read.ts";

interface Options extends SuggestOptions, ShowOptions {
  suggest?: boolean;
  since?: number;
  level?: Level;
  project?: string;
}

export function addDiscover(program: Command): void {
  program
    .command("discover")
    .description("replay your agents' transcripts, and show what tof would have saved")
    .argument("[path...]", "transcripts, or folders of them; by default, each runtime's own")
    .addOption(sinceOption())
    .addOption(projectOption())
    .addOption(levelOption())
    .addOption(jsonOption())
    .addOption(htmlOption())
    .addOption(commandsOption())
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
  const { since, project, level = loaded.config.level } = options;
  const areNamed = named.length > 0;
  const { sources, unread } = findSources(areNamed ? named : places.filter((place) => existsSync(place)), since);
  const request: Request = { sources, level, since, project, paths: host.paths, here, areNamed };
  if (options.suggest) {
    const found = await withProgress("Replaying", sources, (onProgress) => suggest(request, runtimes, onProgress));
    return reportSuggestions(found, options, host);
  }
  const findings = await withProgress("Replaying", sources, (onProgress) => discover(request, runtimes, onProgress));
  findings.skipped.unreadFiles.unshift(...unread);
  const audience = audienceOf(options, host);
  if (options.json) return printJson(jsonOf(findings, audience));
  if (findings.summary.total.results === 0) {
    const sections = [describeNothing(places, options, host), describeSkipped(findings.skipped, audience)];
    return showReport({ command: "discover", title: "Nothing found", figures: [], smallPrint: [], sections }, options);
  }
  const installed = bestEffort(() => installedRuntimes(host.paths)) ?? [];
  return showReport(describeFindings(findings, audience, { installed, config: loaded.config }), options);
}

function describeNothing(places: readonly string[], { since, project }: Options, { paths }: Host): Section {
  const which = [project && `of ${shortPath(project, paths)}`, since !== undefined && `since ${dayOf(since)}`];
  return {
    heading: "Nothing to replay",
    text: [["No tool result", ...which, "was found in:"].filter(Boolean).join(" ")],
    commands: places.map((place) => shortPath(place, paths)),
    notes: ["For transcripts that lie elsewhere, name their files or folders."],
  };
}
