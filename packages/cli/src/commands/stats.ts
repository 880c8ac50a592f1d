import { PROFILE_NAMES } from "@tof/core";
import { bestEffort, type Config, createHost, type Host, loadConfig, readMetrics } from "@tof/pipeline";
import type { Command } from "commander";
import { installedRuntimes } from "../installed.ts";
import { jsonOption } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import type { Section } from "../report/section.ts";
import { period, sinceOption } from "../report/time.ts";
import { type Advice, describeAdvice, describeFiltered, describeObserved } from "../stats/describe.ts";
import { isObserved, isOftenUndone, type Summary, summarise } from "../stats/summarise.ts";
import { count } from "../terminal/format.ts";
import { colours, print, printJson } from "../terminal/print.ts";
import { sectionLines } from "../terminal/sections.ts";

interface Options {
  since?: number;
  json?: boolean;
}

const SHARES =
  "Percentages are shares of the bytes that reached tof. Results too small to start the hook are not counted, nor is anything else that the agent reads. Bytes are not tokens.";

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("show what tof has saved, and what the agent had to read back")
    .addOption(sinceOption())
    .addOption(jsonOption())
    .action(stats);
}

function stats({ since = Number.NEGATIVE_INFINITY, json }: Options): void {
  const host = createHost(process.env);
  const config = bestEffort(() => loadConfig(host.paths, process.cwd()).config);
  const { metrics: all, unreadable } = readMetrics(host);
  const metrics = all.filter(({ time }) => Date.parse(time) >= since);
  const times = metrics.map(({ time }) => time).sort();
  const [from, to] = [times[0], times.at(-1)];
  const filtered = summarise(metrics.filter((metric) => !isObserved(metric)));
  const observed = summarise(metrics.filter(isObserved));
  const advice = adviceOn(filtered, config, host);
  if (json) {
    printJson({ version: 1, from, to, filtered, observed, advice, unreadableLines: unreadable });
    return;
  }
  const sections = [
    ...(filtered.byDay.length > 0 ? describeFiltered(filtered) : []),
    ...advice.map(describeAdvice),
    ...(observed.byDay.length > 0 ? describeObserved(observed) : []),
  ];
  const damage = unreadable > 0 ? [`${count(unreadable, "line")} of the metrics files could not be read.`] : [];
  const last =
    sections.length > 0
      ? { heading: "What is counted", notes: [SHARES, ...damage] }
      : { ...describeNothing(all.length > metrics.length, config, host), notes: damage };
  print(
    colours.bold("tof stats") + (from && to ? ` ${period(from, to)}` : ""),
    ...[...sections, last].flatMap(sectionLines),
  );
}

function adviceOn({ byProfile }: Summary, config: Config | undefined, host: Host): Advice[] {
  const canBeDisabled = (name: string): boolean => PROFILE_NAMES.includes(name) && config?.profiles[name] !== false;
  return byProfile
    .filter((profile) => isOftenUndone(profile) && canBeDisabled(profile.name))
    .map(({ name, shortened, recoveries, reruns }) => ({
      profile: name,
      shortened,
      undoings: recoveries + reruns,
      command: `${ownCommand(host)} config set profiles.${name} false`,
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
  return say(
    "Nothing yet",
    "Figures appear once an agent has run a command with some output. To check the hooks:",
    "doctor",
  );
}
