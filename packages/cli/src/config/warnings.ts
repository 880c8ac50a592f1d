import { bestEffort, type LoadedConfig, type Paths } from "@tof/pipeline";
import { ADAPTER_NAMES } from "../adapters.ts";
import { installedRuntimes } from "../installed.ts";
import { nearest, suggestion } from "./keys.ts";

/** The user runs these on purpose, so the general mode does not turn them off. */
export const MANUAL_RUNTIMES = ["filter", "mcp"];

/** Warns of settings that have no effect. The pipeline knows no runtime's name, so those are checked here. */
export function warningsOf({ warnings, stated, files }: LoadedConfig, paths: Paths): string[] {
  const known = [...ADAPTER_NAMES, ...MANUAL_RUNTIMES, ...(bestEffort(() => installedRuntimes(paths)) ?? [])];
  const unknownIn = (scope: "user" | "project", file: string | undefined): string[] =>
    Object.keys(stated[scope].runtimes ?? {})
      .filter((name) => !known.includes(name))
      .map(
        (name) => `${file}: "runtimes.${name}" is not a runtime, and is ignored.${suggestion(nearest(name, known))}`,
      );
  return [...warnings, ...unknownIn("user", files[0]), ...unknownIn("project", files.at(-1))];
}
