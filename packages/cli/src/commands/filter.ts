import { DEFAULT_SETTINGS } from "@tof/core/internal";
import { bestEffort, cleanUp, createHost, filterResult, type Host, type Level } from "@tof/pipeline";
import { type Command, Option } from "commander";
import { filterBatch } from "../filter/batch.ts";
import { filterServices } from "../filter/services.ts";
import { workingFolder } from "../input/working-folder.ts";
import { commandOption, exitCodeOption, levelOption } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import { reportFault } from "../terminal/explanations.ts";
import { write } from "../terminal/print.ts";

interface Options {
  command?: string;
  exitCode?: number;
  level?: Level;
  jsonl?: boolean;
  conversations?: boolean;
}

export function addFilter(program: Command): void {
  program
    .command("filter")
    .description("filter standard input, for any agent or script")
    .addOption(commandOption())
    .addOption(exitCodeOption())
    .addOption(levelOption())
    .addOption(
      new Option(
        "--jsonl",
        "read {id, session, command, exitCode, output} and write {id, output}, one a line",
      ).conflicts(["command", "exitCode"]),
    )
    .addOption(
      new Option("--conversations", "with --jsonl: results of every tool, and not only the shell's")
        .implies({ jsonl: true })
        .conflicts(["command", "exitCode"]),
    )
    .addHelpText("after", "\nExample:\n  npm test 2>&1 | tof filter --command 'npm test'")
    .action(async (options: Options, command: Command) => {
      if (process.stdin.isTTY) command.error("error: pipe a command's output into tof filter");
      const host = createHost(process.env);
      bestEffort(() => cleanUp(host));
      await (options.jsonl ? filterBatch(host, options) : filterStream(host, options));
    });
}

async function filterStream(host: Host, options: Options): Promise<void> {
  const cwd = workingFolder();
  const services = filterServices(host, cwd);
  const limit = bestEffort(() => services.config(cwd).config.maxInputBytes) ?? DEFAULT_SETTINGS.maxInputBytes;
  const bytes = await readOrPassOn(limit);
  if (!bytes) return;
  const outcome = filterResult(
    {
      runtime: "filter",
      // Each call is its own session: nothing says when a manual one would end.
      session: `filter ${process.pid} ${host.now()}`,
      cwd,
      result: { command: options.command ?? "", stdout: bytes.toString(), exitCode: options.exitCode ?? null },
      recoverCommand: `${ownCommand(host)} recover`,
      optedIn: "safe",
      level: options.level,
    },
    services,
  );
  await write(outcome.kind === "replaced" ? outcome.text : bytes);
  reportFault(outcome);
}

/** All of standard input; or, once it is over the limit, nothing, because it has been copied to standard output. */
async function readOrPassOn(limit: number): Promise<Buffer | undefined> {
  const held: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    held.push(chunk);
    total += chunk.length;
    if (total > limit) await write(Buffer.concat(held.splice(0)));
  }
  return total > limit ? undefined : Buffer.concat(held);
}
