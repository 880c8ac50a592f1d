import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { installHost } from "../installed.ts";
import { jsonOption } from "../options.ts";
import { describeStatus, hasFaults } from "../status/describe.ts";
import { readStatus } from "../status/read.ts";
import { print, printJson } from "../terminal/print.ts";

export function addStatus(program: Command): void {
  program
    .command("status")
    .description("say whether output is filtered in this folder, and if not, why")
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const host = installHost();
      const status = readStatus(host, (await loadAdapters()).adapters);
      if (json) printJson(status);
      else print(...describeStatus(status, host));
      if (hasFaults(status)) process.exitCode = 1;
    });
}
