import { createHost, switchOff, switchOn } from "@tof/pipeline";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { installedRuntimes, runtimeOption } from "../installed.ts";
import { ownCommand } from "../own-command.ts";
import { print } from "../terminal/print.ts";

interface Options {
  runtime?: string;
}

export function addOnAndOff(program: Command): void {
  program.command("on").description("switch tof back on").addOption(runtimeOption("only this runtime")).action(on);
  program
    .command("off")
    .description("switch tof off at once, and keep it installed")
    .addOption(runtimeOption("only this runtime"))
    .action(off);
}

function on({ runtime }: Options): void {
  const host = createHost(process.env);
  const installed = installedRuntimes(host.paths);
  switchOn(host.paths, runtime, installed);
  const names = installed.filter((name) => (runtime ?? name) === name);
  if (names.length > 0) print(`tof is on for ${names.join(", ")}.`);
  else print(`tof is on, but not installed yet. Run: ${ownCommand(host)} install --runtime ${runtime ?? "NAME"}`);
}

async function off({ runtime }: Options): Promise<void> {
  const host = createHost(process.env);
  const adapter = (await loadAdapters()).adapters.find(({ name }) => name === runtime);
  if (adapter?.capability === "manual")
    throw new Error(
      `${adapter.title} has only the MCP server, which cannot tell its clients apart. To stop it filtering for all of them: ${ownCommand(host)} config set runtimes.mcp.mode off`,
    );
  switchOff(host.paths, runtime);
  print(
    `tof is off${runtime ? ` for ${runtime}` : ""}. To switch it on: ${ownCommand(host)} on${runtime ? ` --runtime ${runtime}` : ""}`,
  );
}
