/** The `tof` command. Each subcommand is one file in `commands/`. */
import { isMainThread } from "node:worker_threads";
import { hasCode, messageOf } from "@tof/pipeline";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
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

type Loader = () => Promise<(program: Command) => void>;

const loadOnAndOff: Loader = async () => (await import("./commands/on-off.ts")).addOnAndOff;

/** In the order of the help. */
const COMMANDS: Record<string, Loader> = {
  install: async () => (await import("./commands/install.ts")).addInstall,
  uninstall: async () => (await import("./commands/uninstall.ts")).addUninstall,
  on: loadOnAndOff,
  off: loadOnAndOff,
  runtimes: async () => (await import("./commands/runtimes.ts")).addRuntimes,
  config: async () => (await import("./commands/config.ts")).addConfig,
  status: async () => (await import("./commands/status.ts")).addStatus,
  doctor: async () => (await import("./commands/doctor.ts")).addDoctor,
  stats: async () => (await import("./commands/stats.ts")).addStats,
  log: async () => (await import("./commands/log.ts")).addLog,
  discover: async () => (await import("./commands/discover.ts")).addDiscover,
  inspect: async () => (await import("./commands/inspect.ts")).addInspect,
  recover: async () => (await import("./commands/recover.ts")).addRecover,
  clean: async () => (await import("./commands/clean.ts")).addClean,
  filter: async () => (await import("./commands/filter.ts")).addFilter,
  mcp: async () => (await import("./commands/mcp.ts")).addMcp,
  acp: async () => (await import("./commands/acp.ts")).addAcp,
  hook: async () => (await import("./commands/hook.ts")).addHook,
};

/** Loads only the command that is named, since the reports' layout libraries alone would double the others' start. */
async function run(): Promise<void> {
  const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
  for (const load of named ? [named[1]] : new Set(Object.values(COMMANDS))) (await load())(program);
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on("error", (error) => {
  if (!hasCode(error, "EPIPE")) printError(`cannot write the output: ${messageOf(error)}`);
  process.exit(hasCode(error, "EPIPE") ? 0 : 1);
});

// Losing the messages must not lose the output.
process.stderr.on("error", () => {});

if (isMainThread) run().catch(fail);
else import("./discover/share.ts").then(({ runDiscoverWorker }) => runDiscoverWorker());

function fail(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else {
    printError(messageOf(error));
    process.exitCode = 1;
  }
}
