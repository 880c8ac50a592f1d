import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { hasFailed } from "../doctor/check.ts";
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
  else
    print(
      colours.bold("tof doctor"),
      "",
      ...describeChecks(checks),
      "",
      works ? "tof works." : colours.red("tof does not work as it should."),
    );
  if (!works) process.exitCode = 1;
}
