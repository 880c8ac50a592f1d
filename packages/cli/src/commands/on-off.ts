import { repositoryOf } from "@tof/adapter-kit";
import { isSwitchedOff, switchedOffProject, switchOff, switchOn } from "@tof/pipeline";
import type { Command, Option } from "commander";
import { ADAPTER_NAMES, loadAdapters } from "../adapters.ts";
import { installHost, runtimeOption, runtimesInUse } from "../installed.ts";
import { choice } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import { shortPath } from "../terminal/format.ts";
import { print } from "../terminal/print.ts";

interface Options {
  runtime?: string;
  scope: "user" | "project";
}

const scopeOption = (): Option =>
  choice("--scope <scope>", "everywhere, or in this project; for you alone", ["user", "project"]).default("user");

export function addOnAndOff(program: Command): void {
  const add = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(runtimeOption("only this runtime"))
      .addOption(scopeOption());
  add("on", "switch tof back on").action(on);
  add("off", "switch tof off at once, and keep it installed").action(off);
}

async function on({ runtime, scope }: Options): Promise<void> {
  const host = installHost();
  const { paths } = host;
  const tof = ownCommand(host);
  const installed = await runtimesInUse(host);
  const offProject = (): string | undefined => switchedOffProject(paths, runtime, process.cwd());
  const project = scope === "project" ? (offProject() ?? thisProject()) : undefined;
  // A runtime can be off that only another project's team uses.
  switchOn(paths, runtime, runtime ? installed : [...installed, ...ADAPTER_NAMES], project);

  const names = installed.filter((name) => (runtime ?? name) === name);
  const stillOffIn = offProject();
  if (isSwitchedOff(paths, runtime)) print(`tof is still off everywhere. To switch it on: ${tof} on`);
  else if (stillOffIn)
    print(`tof is still off in ${shortPath(stillOffIn, paths)}. To switch it on there: ${tof} on --scope project`);
  else if (names.length > 0) print(`tof is on for ${names.join(", ")}.`);
  else print(`tof is on, but not installed yet. Run: ${tof} install --runtime ${runtime ?? "NAME"}`);
}

async function off({ runtime, scope }: Options): Promise<void> {
  const host = installHost();
  const { paths } = host;
  const tof = ownCommand(host);
  const adapter = (await loadAdapters()).adapters.find(({ name }) => name === runtime);
  if (adapter?.capability === "manual")
    throw new Error(
      `${adapter.title} has only the MCP server, which cannot tell its clients apart. To stop it filtering for all of them: ${tof} config set runtimes.mcp.mode off`,
    );
  const project = scope === "project" ? thisProject() : undefined;
  switchOff(paths, runtime, project);

  const what = ["tof is off", runtime && `for ${runtime}`, project && `in ${shortPath(project, paths)}`];
  const undo = [`${tof} on`, runtime && `--runtime ${runtime}`, project && "--scope project"];
  print(`${words(what)}. To switch it on: ${words(undo)}`);
  if ((await runtimesInUse(host)).length === 0)
    print(`No install was found in ${shortPath(paths.dataDir, paths)}. One that is somewhere else stays on.`);
}

const thisProject = (): string => repositoryOf(process.cwd()) ?? process.cwd();

const words = (parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");
