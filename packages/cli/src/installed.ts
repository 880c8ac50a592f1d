import { readRecord } from "@tof/adapter-kit";
import { type Paths, resolvePaths } from "@tof/pipeline";
import { Option } from "commander";
import { ADAPTERS } from "./adapters.ts";
import { oneOf } from "./options.ts";

export const installedRuntimes = (paths: Paths): string[] => Object.keys(readRecord(paths)?.runtimes ?? {});

/** Takes the runtimes in the install record too, since one may outlive its adapter. */
export function runtimeOption(description: string): Option {
  return new Option("--runtime <name>", description).argParser((value) => {
    const known = ADAPTERS.map(({ name }) => name);
    return known.includes(value)
      ? value
      : oneOf([...new Set([...known, ...installedRuntimes(resolvePaths(process.env))])])(value);
  });
}
