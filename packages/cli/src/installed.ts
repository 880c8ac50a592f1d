import { readRecord, type Site, teamFootprints } from "@tof/install";
import { createHost, type Host, installedPaths, type Paths } from "@tof/pipeline";
import { Option } from "commander";
import { ADAPTER_NAMES, loadAdapters } from "./adapters.ts";
import { oneOf } from "./options.ts";

/** For the commands that act on the install: they use its folders, whatever this shell's XDG variables say. */
export const installHost = (): Host => ({ ...createHost(process.env), paths: installedPaths(process.env) });

export const siteOf = ({ paths, env }: Host): Site => ({
  ...{ paths, env, cwd: process.cwd() },
  node: process.execPath,
  platform: process.platform,
});

export const installedRuntimes = (paths: Paths): string[] => Object.keys(readRecord(paths)?.runtimes ?? {});

/** The runtimes for which this folder has a team's entries. */
export async function teamRuntimes(host: Host): Promise<string[]> {
  const { adapters } = await loadAdapters();
  return adapters.filter((adapter) => teamFootprints(siteOf(host), adapter).length > 0).map(({ name }) => name);
}

export const runtimesInUse = async (host: Host): Promise<string[]> => [
  ...new Set([...installedRuntimes(host.paths), ...(await teamRuntimes(host))]),
];

/** Takes the runtimes in the install record too, since one may outlive its adapter. */
export function runtimeOption(description: string): Option {
  return new Option("--runtime <name>", description).argParser((value) => {
    return ADAPTER_NAMES.includes(value)
      ? value
      : oneOf([...new Set([...ADAPTER_NAMES, ...installedRuntimes(installedPaths(process.env))])])(value);
  });
}
