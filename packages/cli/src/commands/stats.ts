import { bestEffort, type Config, createHost, type Host, loadConfig, readMetrics } from "@tof/pipeline";
import type { Command } from "commander";
import { workingFolder } from "../input/working-folder.ts";
import { installedRuntimes } from "../installed.ts";
import { jsonOption } from "../options.ts";
import { htmlOption } from "../page/page.ts";
import { factsOf } from "../report/contexts.ts";
import { retireSteps, ruleSteps } from "../report/help.ts";
import { projectOption } from "../report/scope.ts";
import { hasContent, type Section } from "../report/section.ts";
import { audienceOf, commandsOption, type ShowOptions, showReport } from "../report/show.ts";
import { sinceOption } from "../report/time.ts";
import { adviceOn, stepOf } from "../stats/advice.ts";
import { describeDamage } from "../stats/damage.ts";
import { describeStats } from "../stats/describe.ts";
import { gatherStats, type Stats } from "../stats/figures.ts";
import { printJson } from "../terminal/print.ts";

interface Options extends ShowOptions {
  since?: number;
  project?: string;
}

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("show what tof has saved, and what it cost")
    .addOption(sinceOption())
    .addOption(projectOption())
    .addOption(jsonOption())
    .addOption(htmlOption())
    .addOption(commandsOption())
    .action(run);
}

async function run(options: Options): Promise<void> {
  const host = createHost(process.env);
  const config = bestEffort(() => loadConfig(host.paths, workingFolder()).config);
  const audience = audienceOf(options, host);
  const { tof } = audience;
  const recorded = readMetrics(host);
  const stats = await gatherStats(recorded.metrics, { since: options.since, project: options.project }, host);
  if (!audience.showsCalls) for (const left of stats.largest) left.call = undefined;
  const advice = adviceOn(stats.filtered, config, tof);
  if (options.json) {
    const { measured, unhandledShellTokens, outOfScope, shellOnly, ...figures } = stats;
    const damage = { unreadableLines: recorded.unreadable, skippedFiles: recorded.skippedFiles };
    const filtered = { ...stats.filtered, shellOnly };
    return printJson({ version: 1, ...figures, filtered, ...factsOf(measured), advice, ...damage });
  }
  const report = describeStats(stats, audience, [
    ...advice.map(stepOf),
    ...ruleSteps(tof, stats.unhandledShellTokens, stats.filtered.total.tokens),
    ...retireSteps(tof, stats.measured, config),
  ]);
  if (!report.sections.some(hasContent)) report.sections.push(describeNothing(stats, config, host, tof));
  report.sections.push({ heading: "Not counted", notes: describeDamage(recorded) });
  await showReport(report, options);
}

function describeNothing({ outOfScope }: Stats, config: Config | undefined, host: Host, tof: string): Section {
  const say = (heading: string, text: string, command: string): Section => ({
    heading,
    steps: [{ text, command: `${tof} ${command}` }],
  });
  if (outOfScope > 0) return say("Nothing in this period or project", "There are other figures:", "stats");
  if (config?.metrics.enabled === false)
    return say("Nothing is recorded", "Metrics are disabled. To enable them:", "config set metrics.enabled true");
  if (bestEffort(() => installedRuntimes(host.paths).length) === 0)
    return say(
      "Nothing yet",
      "tof is not installed. To see what it would have saved in your past sessions:",
      "discover",
    );
  return say("Nothing yet", "Figures appear once an agent has used a tool. To check the hooks:", "doctor");
}
