/** The configuration files of token-filter-mcp, so that people who come from that server keep their settings. */
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { readTextFile } from "../json-file.ts";
import type { Paths } from "../paths.ts";
import { ConfigSource, type ReadFile } from "./read.ts";
import { type ConfigFile, RANGES } from "./schema.ts";

export const TOKEN_FILTER_PROJECT_FILE = ".token-filter.json";

export const tokenFilterUserFiles = ({ home, configFile }: Paths): string[] =>
  [...new Set([dirname(dirname(configFile)), join(home, ".config")])].map((folder) =>
    join(folder, "token-filter-mcp", "config.json"),
  );

/** Built on demand, since few hooks ever meet such a file. */
function theirSchema() {
  const [number, flag] = [z.optional(z.number()), z.optional(z.boolean())];
  const command = z.strictObject({ filter_level: z.optional(z.enum(["normal", "aggressive", "passthrough"])) });
  return z.strictObject({
    $schema: z.optional(z.string()),
    defaults: z.optional(
      z.strictObject({
        max_output_lines: number,
        max_output_bytes: number,
        test_show_passes: flag,
        test_max_stack_frames: number,
        git_log_max: number,
        diff_context_lines: number,
        dedup_threshold: number,
        grep_max_results: number,
      }),
    ),
    commands: z.optional(z.record(z.string(), command)),
    metrics: z.optional(z.strictObject({ enabled: flag, max_file_size_mb: number, max_files: number })),
  });
}

/** The file's settings under tof's names. */
export function readTokenFilterFile(path: string): ReadFile<ConfigFile> | undefined {
  const text = readTextFile(path);
  if (text === undefined) return undefined;
  const source = new ConfigSource(path, text);
  const schema = theirSchema();
  const unknown = source.removeUnknownKeys(schema);
  const { defaults = {}, commands = {}, metrics } = source.parse(schema);
  const file = withoutAbsent({
    maxOutputLines: within(RANGES.maxOutputLines, defaults.max_output_lines),
    maxOutputBytes: within(RANGES.maxOutputBytes, defaults.max_output_bytes),
    testShowPasses: defaults.test_show_passes,
    testMaxStackFrames: within(RANGES.testMaxStackFrames, defaults.test_max_stack_frames),
    gitLogMax: within(RANGES.gitLogMax, defaults.git_log_max),
    diffContextLines: within(RANGES.diffContextLines, defaults.diff_context_lines),
    dedupThreshold: within(RANGES.dedupThreshold, defaults.dedup_threshold),
    grepMaxResults: within(RANGES.grepMaxResults, defaults.grep_max_results),
    commands: Object.fromEntries(
      Object.entries(commands).flatMap(([name, { filter_level }]) => (filter_level ? [[name, filter_level]] : [])),
    ),
    metrics:
      metrics &&
      withoutAbsent({
        enabled: metrics.enabled,
        maxFileSizeMb: within(RANGES.maxFileSizeMb, metrics.max_file_size_mb),
        maxFiles: within(RANGES.maxFiles, metrics.max_files),
      }),
  });
  const warnings = source.warnings(unknown, ([group]) =>
    group === "commands"
      ? "is ignored: tof chooses its profiles by the output, and takes only filter_level for a command"
      : "is not a setting, and is ignored",
  );
  return { file, warnings };
}

/** That server took any number. The nearest that tof's own file takes stays valid when it is copied there. */
const within = ([least, most]: readonly [number, number], value: number | undefined): number | undefined =>
  value === undefined ? undefined : Math.min(most, Math.max(least, Math.round(value)));

const withoutAbsent = <Values extends object>(values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;
