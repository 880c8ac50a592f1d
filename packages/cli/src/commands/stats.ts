import { PROFILE_NAMES, RULE_PREFIX } from "@tof/core/internal";
import { bestEffort, type Config, createHost, type Host, loadConfig, readMetrics } from "@tof/pipeline";
import type { Command } from "commander";
import { installedRuntimes } from "../installed.ts";
import { jsonOption } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import { htmlOption, writePage } from "../page/page.ts";
import type { Section } from "../report/section.ts";
import { period, sinceOption } from "../report/time.ts";
import { describeDamage } from "../stats/damage.ts";
import { type Advice, describeAdvice, describeFiltered, describeObserved } from "../stats/describe.ts";
import { statsPage } from "../stats/page.ts";
import { isObserved, isOftenUndone, type Summary, summarise } from "../stats/summarise.ts";
import { whatTheModelRead } from "../stats/what-was-read.ts";
import { colours, print, printJson } from "../terminal/print.ts";
import { sectionLines } from "../terminal/sections.ts";

interface Options {
  since?: number;
  json?: boolean;
  html?: string | true;
}

const DAYS_SHOWN = { terminal: 14, page: 90 };

const SHARES =
  "Percentages are shares of the bytes that reached tof. Prompts, the model's own words and results too small to start a hook are not counted. Bytes are not tokens.";

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("show what tof has saved, and what the agent had to read back")
    .addOption(sinceOption())
    .addOption(jsonOption())
    .addOption(htmlOption())
    .action(stats);
}

async function stats({ since = Number.NEGATIVE_INFINITY, json, html }: Options): Promise<void> {
  const host = createHost(process.env);
  const config = bestEffort(
    () =>
      loadConfig(
        host.paths,
        bestEffort(() => process.cwd()),
      ).config,
  );
  const recorded = readMetrics(host);
  const all = whatTheModelRead(recorded.metrics);
  const metrics = all.filter(({ time }) => Date.parse(time) >= since);
  const times = metrics.map(({ time }) => time).sort();
  const [from, to] = [times[0], times.at(-1)];
  const filtered = summarise(metrics.filter((metric) => !isObserved(metric)));
  const observed = summarise(metrics.filter(isObserved));
  const advice = adviceOn(filtered, config, host);
  if (json) {
    printJson({
      version: 1,
      from,
      to,
      filtered,
      observed,
      advice,
      unreadableLines: recorded.unreadable,
      skippedFiles: recorded.skippedFiles,
    });
    return;
  }
  const daysShown = html ? DAYS_SHOWN.page : DAYS_SHOWN.terminal;
  const sections = [
    ...(filtered.byDay.length > 0 ? describeFiltered(filtered, daysShown) : []),
    ...advice.map(describeAdvice),
    ...(observed.byDay.length > 0 ? describeObserved(observed, daysShown) : []),
  ];
  const damage = describeDamage(recorded);
  const last =
    sections.length > 0
      ? { heading: "What is counted", notes: [SHARES, ...damage] }
      : { ...describeNothing(all.length > metrics.length, config, host), notes: damage };
  const when = from && to ? ` ${period(from, to)}` : "";
  if (html) await writePage(statsPage(`Savings${when}`, filtered, [...sections, last]), html);
  else print(colours.bold("tof stats") + when, ...[...sections, last].flatMap(sectionLines));
}

function adviceOn({ byProfile }: Summary, config: Config | undefined, host: Host): Advice[] {
  const isRule = (name: string): boolean => name.startsWith(RULE_PREFIX);
  const canBeDisabled = (name: string): boolean =>
    (isRule(name) || PROFILE_NAMES.includes(name)) && config?.profiles[name] !== false;
  return byProfile
    .filter((profile) => isOftenUndone(profile) && canBeDisabled(profile.name))
    .map(({ name, shortened, recoveries, reruns }) => ({
      profile: name,
      shortened,
      undoings: recoveries + reruns,
      command: `${ownCommand(host)} config ${isRule(name) ? "list" : `set profiles.${name} false`}`,
    }));
}

function describeNothing(hasOlder: boolean, config: Config | undefined, host: Host): Section {
  const say = (heading: string, text: string, command: string): Section => ({
    heading,
    text: [text],
    commands: [`${ownCommand(host)} ${command}`],
  });
  if (hasOlder) return say("Nothing in this period", "There are older figures:", "stats");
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
