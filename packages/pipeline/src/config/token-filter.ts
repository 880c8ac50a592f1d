/** The configuration files of token-filter-mcp, so that people who come from that server keep their settings. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import type { Paths } from "../paths.ts";
import { readWith } from "./read.ts";
import { type ConfigFile, whole } from "./schema.ts";

export const TOKEN_FILTER_PROJECT_FILE = ".token-filter.json";

export const tokenFilterUserFiles = ({ home, configFile }: Paths): string[] =>
  [...new Set([dirname(dirname(configFile)), join(home, ".config")])].map((folder) =>
    join(folder, "token-filter-mcp", "config.json"),
  );

const count = (min: number): z.ZodMiniOptional<z.ZodMiniNumber> => z.optional(whole(min, 1_000_000));

/** The file's settings under tof's names. */
export function readTokenFilterFile(path: string): ConfigFile | undefined {
  if (!existsSync(path)) return undefined;
  // Built here, since few hooks ever meet such a file. Other keys are passed over: the format is not ours.
  const rule = z.object({ filter_level: z.optional(z.enum(["normal", "aggressive", "passthrough"])) });
  const schema = z.object({
    defaults: z.optional(
      z.object({
        max_output_lines: count(1),
        test_show_passes: z.optional(z.boolean()),
        git_log_max: count(1),
        diff_context_lines: count(0),
        dedup_threshold: count(1),
      }),
    ),
    commands: z.optional(z.record(z.string(), rule)),
    metrics: z.optional(z.object({ enabled: z.optional(z.boolean()) })),
  });
  const { defaults = {}, commands = {}, metrics } = readWith(schema, path) ?? {};
  return withoutAbsent({
    maxOutputLines: defaults.max_output_lines,
    testShowPasses: defaults.test_show_passes,
    gitLogMax: defaults.git_log_max,
    diffContextLines: defaults.diff_context_lines,
    dedupThreshold: defaults.dedup_threshold,
    commands: Object.fromEntries(
      Object.entries(commands).flatMap(([name, { filter_level }]) => (filter_level ? [[name, filter_level]] : [])),
    ),
    metrics,
  });
}

const withoutAbsent = (file: ConfigFile): ConfigFile =>
  Object.fromEntries(Object.entries(file).filter(([, value]) => value !== undefined));
