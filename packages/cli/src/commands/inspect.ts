import { type Level, RESULT_KINDS, type ResultKind } from "@tof/core/internal";
import { createHost, loadConfig } from "@tof/pipeline";
import type { Command } from "commander";
import { warningsOf } from "../config/warnings.ts";
import { workingFolder } from "../input/working-folder.ts";
import { inspect } from "../inspect/inspection.ts";
import { inspectionPage } from "../inspect/page.ts";
import { readSubject, type Subject } from "../inspect/subject.ts";
import { inspectionLines } from "../inspect/terminal.ts";
import { choice, commandOption, exitCodeOption, jsonOption, levelOption, wholeNumber } from "../options.ts";
import { htmlOption, writePage } from "../page/page.ts";
import { print, printError, printJson } from "../terminal/print.ts";

interface Options {
  command?: string;
  exitCode?: number;
  tool?: ResultKind;
  path?: string;
  offset?: number;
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
    .addOption(choice("--tool <kind>", "the kind of result, if it is not a command's output", RESULT_KINDS))
    .option("--path <file>", "with --tool: the file or folder that the tool was given")
    .option("--offset <line>", "with --tool read: the line at which the read began", wholeNumber(0))
    .addOption(levelOption())
    .addOption(jsonOption())
    .addOption(htmlOption())
    .addHelpText("after", "\nExample:\n  npm test 2>&1 | tof inspect - --command 'npm test'")
    .action(run);
}

async function run(source: string, options: Options): Promise<void> {
  const host = createHost(process.env);
  const loaded = loadConfig(host.paths, workingFolder());
  for (const warning of warningsOf(loaded, host.paths)) printError(warning);
  const subject = described(await readSubject(source, host, loaded.config.maxInputBytes), options);
  const level = options.level ?? subject.stored?.level ?? loaded.config.level;
  const inspection = inspect(subject, { loaded, level });
  if (options.json) printJson(inspection);
  else if (options.html) await writePage(inspectionPage(inspection), options.html);
  else print(inspectionLines(inspection).join("\n"));
}

/** With what the options say of how it came about. */
function described(subject: Subject, options: Options): Subject {
  const { result } = subject;
  const { command = result.command, exitCode = result.exitCode, tool = result.tool } = options;
  const { path = result.input?.path } = options;
  const input = { ...result.input, path, offset: options.offset ?? result.input?.offset };
  return { ...subject, result: { ...result, command, exitCode, tool, input } };
}
