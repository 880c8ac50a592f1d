import type { Level } from "@tof/core";
import { createHost, loadConfig } from "@tof/pipeline";
import type { Command } from "commander";
import { inspect } from "../inspect/inspection.ts";
import { inspectionPage } from "../inspect/page.ts";
import { readSubject } from "../inspect/subject.ts";
import { inspectionLines } from "../inspect/terminal.ts";
import { commandOption, exitCodeOption, jsonOption, levelOption } from "../options.ts";
import { htmlOption, writePage } from "../page/page.ts";
import { print, printJson } from "../terminal/print.ts";

interface Options {
  command?: string;
  exitCode?: number;
  level?: Level;
  json?: boolean;
  html?: string | true;
}

export function addInspect(program: Command): void {
  program
    .command("inspect")
    .description("show what tof drops from an output, and why; stores nothing")
    .argument("<source>", "a file, a footer's handle, or - for standard input")
    .addOption(commandOption())
    .addOption(exitCodeOption())
    .addOption(levelOption())
    .addOption(jsonOption())
    .addOption(htmlOption())
    .addHelpText("after", "\nExample:\n  npm test 2>&1 | tof inspect - --command 'npm test'")
    .action(run);
}

async function run(source: string, options: Options): Promise<void> {
  const host = createHost(process.env);
  const { config } = loadConfig(host.paths, process.cwd());
  const subject = await readSubject(source, host);
  const { command = subject.result.command, exitCode = subject.result.exitCode } = options;
  const inspection = inspect(
    { ...subject, result: { ...subject.result, command, exitCode } },
    { ...config, level: options.level ?? subject.stored?.level ?? config.level },
  );
  if (options.json) printJson(inspection);
  else if (options.html) await writePage(inspectionPage(inspection), options.html);
  else print(inspectionLines(inspection).join("\n"));
}
