import { type Adapter, extrasOf, hasHook } from "@tof/adapter-kit";
import { MANUAL_ROUTE } from "@tof/install";
import { createHost, type Host } from "@tof/pipeline";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { jsonOption } from "../options.ts";
import type { Section } from "../report/section.ts";
import { type SurveyedRuntime, surveyRuntimes } from "../runtime-survey.ts";
import { shortPath } from "../terminal/format.ts";
import { colours, print, printError, printJson } from "../terminal/print.ts";
import { sectionLines } from "../terminal/sections.ts";

const PLATFORMS =
  "Tested on Linux; macOS and Windows are untested, and on native Windows there is only the MCP server.";

export function addRuntimes(program: Command): void {
  program
    .command("runtimes")
    .description("show what tof can do in each runtime, and which are here")
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const host = createHost(process.env);
      const { adapters, failures } = await loadAdapters();
      for (const { message } of failures) printError(message);
      const runtimes = surveyRuntimes(adapters, host);
      if (json) printJson({ version: 1, runtimes: runtimes.map(jsonOf), failures });
      else
        print(
          colours.bold("tof runtimes"),
          ...[...runtimes.map((runtime) => detailsOf(runtime, host)), overview(runtimes)].flatMap(sectionLines),
        );
    });
}

const onFailure = (adapter: Adapter): string => (hasHook(adapter) ? adapter.failedCommands : adapter.capability);

function jsonOf({ adapter, foundAt, isInstalled }: SurveyedRuntime): object {
  const { name, title, capability, limits } = adapter;
  const proven = hasHook(adapter) && { recoveryRoute: adapter.recoveryRoute, evidence: adapter.evidence };
  return {
    name,
    title,
    capability,
    failedCommands: onFailure(adapter),
    extras: extrasOf(adapter),
    ...proven,
    limits,
    foundAt: foundAt ?? null,
    isInstalled,
  };
}

function overview(runtimes: readonly SurveyedRuntime[]): Section {
  const rows = runtimes.map(({ adapter, foundAt, isInstalled }) => ({
    cells: [adapter.name, adapter.capability, onFailure(adapter), isInstalled ? "installed" : foundAt ? "found" : ""],
  }));
  return {
    heading: "In short",
    table: { columns: ["runtime", "successful commands", "failed commands", "here"], labels: 4, rows },
    notes: [
      "native-replace: the model reads filtered output. observe-only: tof can only measure. manual: the client gets the MCP server.",
      PLATFORMS,
      MANUAL_ROUTE,
    ],
  };
}

function detailsOf({ adapter, foundAt }: SurveyedRuntime, { paths }: Host): Section {
  const facts = [
    foundAt && `Found at ${shortPath(foundAt, paths)}.`,
    hasHook(adapter) && `Tested with ${adapter.evidence.versions.join(" and ")}.`,
    hasHook(adapter) && adapter.recoveryRoute && `Recovery: ${adapter.recoveryRoute}.`,
  ].filter(Boolean);
  return {
    heading: `${adapter.title} (${adapter.name})`,
    text: facts.length > 0 ? [facts.join(" ")] : [],
    notes: adapter.limits,
  };
}
