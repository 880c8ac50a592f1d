import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { type Check, hasFailed } from "../doctor/check.ts";
import { describeChecks } from "../doctor/describe.ts";
import { examine } from "../doctor/examine.ts";
import { installHost, runtimeOption } from "../installed.ts";
import { jsonOption } from "../options.ts";
import { colours, print, printError, printJson } from "../terminal/print.ts";

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("try each installed hook, and say what is wrong")
    .addOption(runtimeOption("only this runtime"))
    .addOption(jsonOption())
    .action(doctor);
}

async function doctor({ runtime, json }: { runtime?: string; json?: boolean }): Promise<void> {
  const { adapters, failures } = await loadAdapters();
  for (const { message } of failures) printError(message);
  const checks = await examine(installHost(), adapters, runtime);
  const works = !hasFailed(checks);
  if (json) printJson({ version: 1, works, checks });
  else print(colours.bold("tof doctor"), "", ...describeChecks(checks), "", verdictOf(checks));
  if (!works) process.exitCode = 1;
}

/** That tof works is said only once a sample has gone through it. */
function verdictOf(checks: readonly Check[]): string {
  if (hasFailed(checks)) return colours.red("tof does not work as it should.");
  const isTried = checks.some(({ kind, status }) => kind === "probe" && status === "ok");
  return isTried ? "tof works." : "No fault was found, but nothing was filtered in this folder.";
}
