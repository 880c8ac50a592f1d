import { readRecord } from "@tof/install";
import {
  countOpenBreakers,
  type Host,
  isDisabledBy,
  isSwitchedOff,
  type Level,
  type LoadedConfig,
  loadConfig,
  type Mode,
  messageOf,
  modeOf,
  storeOf,
} from "@tof/pipeline";
import type { Command } from "commander";
import { version } from "../../package.json";
import { loadAdapters } from "../adapters.ts";
import { installHost } from "../installed.ts";
import { jsonOption } from "../options.ts";
import { ownCommand } from "../own-command.ts";
import { LEVEL_MEANINGS, MODE_MEANINGS } from "../terminal/explanations.ts";
import { count, shortPath, size } from "../terminal/format.ts";
import { hanging } from "../terminal/layout.ts";
import { colours, plain, print, printJson } from "../terminal/print.ts";

interface Status {
  version: string;
  /** `mode` is what happens to a result now, in this folder. */
  runtimes: { name: string; hasHook: boolean; mode: Mode; offBecause?: string; settings: string[] }[];
  level?: Level;
  config: { files: string[]; ignored: string[] };
  store?: { path: string; entries: number; bytes: number };
  openBreakers: number;
  problems: string[];
}

export function addStatus(program: Command): void {
  program
    .command("status")
    .description("show what is installed, and what tof does in this folder")
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const host = installHost();
      const { adapters } = await loadAdapters();
      const status = readStatus(
        host,
        adapters.flatMap(({ name, capability }) => (capability === "manual" ? name : [])),
      );
      if (json) printJson(status);
      else print(...describe(status, host));
      if (status.problems.length > 0) process.exitCode = 1;
    });
}

/** @param serverOnly The runtimes that get the MCP server and no hook. */
function readStatus(host: Host, serverOnly: readonly string[]): Status {
  const { paths } = host;
  const problems: string[] = [];
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  };
  const loaded = attempt(() => loadConfig(paths, process.cwd()));
  const store = attempt(() => ({ path: storeOf(host).root, ...storeOf(host).usage() }));
  const offBecause = (name: string): string | undefined => {
    if (isDisabledBy(host.env)) return "TOF_DISABLE is set";
    if (isSwitchedOff(paths, name)) return "switched off";
    return loaded ? undefined : "the configuration is invalid, so all output passes through";
  };
  const modeIn = (config: LoadedConfig, name: string): Mode =>
    serverOnly.includes(name) ? modeOf(config, "mcp", "safe") : modeOf(config, name);
  const runtimes = Object.entries(attempt(() => readRecord(paths))?.runtimes ?? {}).map(([name, { settings }]) => ({
    name,
    hasHook: !serverOnly.includes(name),
    mode: loaded && !offBecause(name) ? modeIn(loaded, name) : "off",
    offBecause: offBecause(name),
    settings: settings.map(({ path }) => path),
  }));
  const config = { files: loaded?.files ?? [], ignored: loaded?.ignored ?? [] };
  return {
    version,
    runtimes,
    level: loaded?.config.level,
    config,
    store,
    openBreakers: countOpenBreakers(paths),
    problems,
  };
}

function describe({ runtimes, level, config, store, openBreakers, problems }: Status, host: Host): string[] {
  const { paths } = host;
  const row = (label: string, ...values: string[]): string[] =>
    values.flatMap((value, at) => hanging(`${at ? "" : label} `.padEnd(11), value));
  return [
    colours.bold(`tof ${version}`),
    "",
    ...(runtimes.length === 0 ? [`No runtime is installed. Run: ${ownCommand(host)} install`] : []),
    ...runtimes.flatMap(({ name, hasHook, mode, offBecause, settings }) =>
      row(
        plain(name),
        hasHook
          ? `${mode}: ${offBecause ?? MODE_MEANINGS[mode]}`
          : `the MCP server is registered${offBecause ? `; ${offBecause}` : ""}`,
        ...settings.map((path) => shortPath(path, paths)),
      ),
    ),
    ...(level ? row("Level", `${level}: ${LEVEL_MEANINGS[level]}`) : []),
    ...(level
      ? row(
          "Config",
          ...(config.files.length > 0 ? config.files.map((path) => shortPath(path, paths)) : ["the defaults"]),
        )
      : []),
    ...row("Ignored", ...config.ignored.map((key) => `${plain(key)}: a project may not go beyond your own setting`)),
    ...(store ? row("Originals", `${store.entries} (${size(store.bytes)}) in ${shortPath(store.path, paths)}`) : []),
    ...(openBreakers > 0 ? row("Breaker", `open in ${count(openBreakers, "session")} after repeated faults`) : []),
    ...row("Problem", ...problems.map(plain)).map((line) => colours.red(line)),
  ];
}
