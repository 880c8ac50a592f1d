import { readRecord } from "@tof/install";
import { type Paths, resolvePaths } from "@tof/pipeline";
import { Option } from "commander";
import { ADAPTER_NAMES } from "./adapters.ts";
import { oneOf } from "./options.ts";

export const installedRuntimes = (paths: Paths): string[] => Object.keys(readRecord(paths)?.runtimes ?? {});

/** Takes the runtimes in the install record too, since one may outlive its adapter. */
export function runtimeOption(description: string): Option {
  return new Option("--runtime <name>", description).argParser((value) => {
    return ADAPTER_NAMES.includes(value)
      ? value
      : oneOf([...new Set([...ADAPTER_NAMES, ...installedRuntimes(resolvePaths(process.env))])])(value);
  });
}
