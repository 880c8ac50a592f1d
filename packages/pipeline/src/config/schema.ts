import { LEVELS, PROFILE_NAMES, REMOVED_PROFILE_NAMES, RESULT_KINDS, RULE_PREFIX } from "@tof/core/internal";
import * as z from "zod/mini";
import { MODES } from "./modes.ts";
import { rulesSchema } from "./rules.ts";

const MIB = 1024 * 1024;

/** The least and the most, for the numbers that token-filter-mcp's files can give too. */
export const RANGES = {
  dedupThreshold: [2, 1_000_000],
  maxOutputLines: [10, 1_000_000],
  gitLogMax: [1, 1_000_000],
  diffContextLines: [0, 1_000_000],
  maxOutputBytes: [2000, 64 * MIB],
  grepMaxResults: [1, 1_000_000],
  testMaxStackFrames: [1, 1_000_000],
  maxFileSizeMb: [1, 100],
  maxFiles: [1, 20],
} satisfies Record<string, [number, number]>;

const whole = (min: number, max: number): z.ZodMiniNumber => z.int().check(z.gte(min), z.lte(max));
const key = <Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> =>
  z.optional(schema).check(z.describe(description));

const switches = <Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, z.optional(z.boolean())])) as Record<
    Name,
    z.ZodMiniOptional<z.ZodMiniBoolean>
  >;

/** The rule may stand in another file, so any name will do for one. */
export const isProfileName = (name: string): boolean =>
  PROFILE_NAMES.includes(name) || REMOVED_PROFILE_NAMES.includes(name) || name.startsWith(RULE_PREFIX);

/** Format version 1 of the user's `config.json` and a project's `.tof.json`. Built on demand: few hooks need it. */
export const configFileSchema = () =>
  z.strictObject({
    $schema: z.optional(z.string()),
    version: key(z.literal(1), "The version of this file's format."),
    mode: key(z.enum(MODES), "The mode of runtimes that have none of their own. tof config set mode sets theirs too."),
    runtimes: key(
      z.record(z.string(), z.strictObject({ mode: z.optional(z.enum(MODES)) })),
      "Each runtime's own mode.",
    ),
    level: key(z.enum(LEVELS), "What may be dropped."),
    profiles: key(
      z.catchall(z.object(switches(PROFILE_NAMES)), z.boolean()),
      "false disables a profile, or the rule that is named rule:NAME.",
    ),
    tools: key(z.strictObject(switches(RESULT_KINDS)), "false lets every result of that kind pass through."),
    rules: key(rulesSchema(), "Your own profiles: lines to omit or to keep."),
    commands: key(
      z.record(z.string(), z.enum([...LEVELS, "passthrough"])),
      "A level, or passthrough, for commands that begin with these words.",
    ),
    maxInputBytes: key(whole(1, 64 * MIB), "Larger output passes through unread."),
    minSavingsBytes: key(whole(0, 64 * MIB), "The least saving in bytes, footer included."),
    minSavingsRatio: key(z.number().check(z.gte(0), z.lte(1)), "The least saving as a share of the output."),
    testShowPasses: key(z.boolean(), "Keep the names of passing tests."),
    dedupThreshold: key(whole(...RANGES.dedupThreshold), "How many identical lines in a row are folded."),
    maxOutputLines: key(
      whole(...RANGES.maxOutputLines),
      "At aggressive and in the MCP server, about how many lines of a long output stay.",
    ),
    gitLogMax: key(whole(...RANGES.gitLogMax), "How many commits the MCP server's log shows."),
    diffContextLines: key(
      whole(...RANGES.diffContextLines),
      "How many unchanged lines the MCP server's diff shows around a change.",
    ),
    maxOutputBytes: key(whole(...RANGES.maxOutputBytes), "The most that one answer of the MCP server holds."),
    grepMaxResults: key(
      whole(...RANGES.grepMaxResults),
      "How many hits the MCP server's search shows, unless the call says.",
    ),
    testMaxStackFrames: key(
      whole(...RANGES.testMaxStackFrames),
      "How many stack frames of a failure the MCP server's test summary shows.",
    ),
    retire: key(z.boolean(), "When the context is full, replace old results by stubs in place of a summary."),
    recovery: z.optional(
      z.strictObject({
        mode: key(
          z.enum(["conversation", "ephemeral", "ttl"]),
          "Originals last while their conversation can be resumed, until their session ends, or for ttlMinutes.",
        ),
        ttlMinutes: key(
          z.number().check(z.gt(0), z.lte(525_600)),
          "How long an original is kept. Set without a mode, it implies ephemeral.",
        ),
        maxSessionBytes: key(
          whole(0, 64 * 1024 * MIB),
          "When a session has stored this much, its output passes through. Set without a mode, it implies ephemeral.",
        ),
      }),
    ),
    metrics: z.optional(
      z.strictObject({
        enabled: key(z.boolean(), "Record sizes and outcomes, never content."),
        maxFileSizeMb: key(whole(...RANGES.maxFileSizeMb), "At this size the file of metrics is rotated."),
        maxFiles: key(whole(...RANGES.maxFiles), "How many files of metrics are kept."),
      }),
    ),
  });

export type ConfigFile = z.infer<ReturnType<typeof configFileSchema>>;

export const configJsonSchema = (): object => ({ ...z.toJSONSchema(configFileSchema()), title: "tof configuration" });
