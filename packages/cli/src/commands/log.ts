import { bestEffort, createHost, type RecordedMetric, readMetrics, storeOf } from "@tof/pipeline";
import type { Command } from "commander";
import { jsonOption, wholeNumber } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import type { Section } from "../report/section.ts";
import { isFailedRecovery } from "../report/tally.ts";
import { clockOf, dayOf, sinceOption } from "../report/time.ts";
import { kindOf } from "../stats/counted.ts";
import { describeDamage } from "../stats/damage.ts";
import { whatTheModelRead } from "../stats/what-was-read.ts";
import { briefReason } from "../terminal/explanations.ts";
import { count, shortSize } from "../terminal/format.ts";
import { colours, print, printJson } from "../terminal/print.ts";
import { sectionLines } from "../terminal/sections.ts";

interface Options {
  limit: number;
  since?: number;
  json?: boolean;
}

const DEFAULT_LIMIT = 20;

export function addLog(program: Command): void {
  program
    .command("log")
    .description("list recent results, and what tof did with each")
    .option("-n, --limit <n>", "how many", wholeNumber(1), DEFAULT_LIMIT)
    .addOption(sinceOption())
    .addOption(jsonOption())
    .action(log);
}

function log({ limit, since = Number.NEGATIVE_INFINITY, json }: Options): void {
  const host = createHost(process.env);
  const recorded = readMetrics(host);
  const live = bestEffort(() => storeOf(host).liveHandles());
  const results = whatTheModelRead(recorded.metrics)
    .filter(({ time }) => Date.parse(time) >= since)
    .slice(-limit)
    .map(({ handle, ...metric }) => ({
      ...metric,
      kind: kindOf(metric),
      ...(handle && live?.has(handle) && { handle }),
    }));
  if (json) {
    printJson({ version: 1, results, unreadableLines: recorded.unreadable, skippedFiles: recorded.skippedFiles });
    return;
  }
  const tof = ownCommand(host);
  const days = [...new Set(results.map(({ time }) => dayOf(time)))];
  const sections = days.map((day) =>
    describeDay(
      day,
      results.filter(({ time }) => dayOf(time) === day),
    ),
  );
  const handle = results.findLast((result) => result.handle)?.handle;
  if (handle) sections.push({ heading: "To see what went from a result", commands: [`${tof} inspect ${handle}`] });
  if (days.length === 0) sections.push({ heading: "No results", text: ["To see why:"], commands: [`${tof} stats`] });
  const damage = describeDamage(recorded);
  if (damage.length > 0) sections.push({ heading: "Not shown", notes: damage });
  print(colours.bold("tof log"), ...sections.flatMap(sectionLines));
}

function describeDay(day: string, results: readonly RecordedMetric[]): Section {
  const rows = results.map((result) => {
    const { time, outcome, bytesIn, bytesOut, handle = "" } = result;
    const sizes = [
      outcome === "recovered" || isFailedRecovery(result) ? "" : shortSize(bytesIn),
      shortSize(outcome === "observed" ? bytesIn : bytesOut),
    ];
    return {
      cells: [clockOf(time), outcome === "retired" ? "" : kindOf(result), ...sizes, handle, whatHappened(result)],
    };
  });
  const columns = ["time", "kind", "output", "shown", "handle", "what tof did"];
  return { heading: day, table: { columns, labels: 2, trailingLabels: 1, rows } };
}

function whatHappened(metric: RecordedMetric): string {
  const { outcome, profiles, reason = "unknown", tool, results = 0 } = metric;
  if (isFailedRecovery(metric)) return reason === "original-gone" ? "the original was gone" : "a recovery failed";
  const names = profiles.map(({ name }) => name).join(", ") || (tool ?? "");
  const words = {
    replaced: metric.bytesOut > metric.bytesIn ? "showed what the runtime had cut" : names,
    observed: `observed: ${names}`,
    untouched: `passed: ${briefReason(reason)}`,
    recovered: "gave the original back",
    rerun: "passed a re-run",
    retired: `retired ${count(results, "old result")}`,
  };
  return words[outcome];
}
