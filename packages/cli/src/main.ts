/** The `tof` command. Each subcommand is one file in `commands/`. */
import { isMainThread } from "node:worker_threads";
import { hasCode, messageOf } from "@tof/pipeline";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addAcp } from "./commands/acp.ts";
import { addClean } from "./commands/clean.ts";
import { addConfig } from "./commands/config.ts";
import { addDiscover } from "./commands/discover.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addFilter } from "./commands/filter.ts";
import { addHook } from "./commands/hook.ts";
import { addInspect } from "./commands/inspect.ts";
import { addInstall } from "./commands/install.ts";
import { addLog } from "./commands/log.ts";
import { addMcp } from "./commands/mcp.ts";
import { addOnAndOff } from "./commands/on-off.ts";
import { addRecover } from "./commands/recover.ts";
import { addRuntimes } from "./commands/runtimes.ts";
import { addStats } from "./commands/stats.ts";
import { addStatus } from "./commands/status.ts";
import { addUninstall } from "./commands/uninstall.ts";
import { runDiscoverWorker } from "./discover/share.ts";
import { printError } from "./terminal/print.ts";

const WRONG_USAGE = 2;

const program = new Command("tof")
  .description(
    "Hands AI coding agents shorter command output: noise goes, every error stays, and the original is one command away.",
  )
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError("(add --help for usage)")
  .addHelpText(
    "after",
    "\nStart with:\n  tof discover    what it would have saved; changes nothing\n  tof install     set it up for an agent",
  );

const COMMANDS = [
  ...[addInstall, addUninstall, addOnAndOff, addRuntimes, addConfig],
  ...[addStatus, addDoctor, addStats, addLog, addDiscover, addInspect],
  ...[addRecover, addClean, addFilter, addMcp, addAcp, addHook],
];
for (const add of COMMANDS) add(program);

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on("error", (error) => {
  if (!hasCode(error, "EPIPE")) printError(`cannot write the output: ${messageOf(error)}`);
  process.exit(hasCode(error, "EPIPE") ? 0 : 1);
});

// Losing the messages must not lose the output.
process.stderr.on("error", () => {});

if (isMainThread) program.parseAsync().catch(fail);
else runDiscoverWorker();

function fail(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else {
    printError(messageOf(error));
    process.exitCode = 1;
  }
}
