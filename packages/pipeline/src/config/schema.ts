import { LEVELS, PROFILE_NAMES } from "@tof/core";
import * as z from "zod/mini";
import { MODES } from "./modes.ts";

const MIB = 1024 * 1024;

export const whole = (min: number, max: number): z.ZodMiniNumber => z.int().check(z.gte(min), z.lte(max));
const key = <Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> =>
  z.optional(schema).check(z.describe(description));

/** Format version 1 of the user's `config.json` and a project's `.tof.json`. Built on demand: few hooks need it. */
export const configFileSchema = () =>
  z.strictObject({
    $schema: z.optional(z.string()),
    version: key(z.literal(1), "The version of this file's format."),
    mode: key(z.enum(MODES), "The mode of runtimes that have none of their own."),
    runtimes: key(
      z.record(z.string(), z.strictObject({ mode: z.optional(z.enum(MODES)) })),
      "Each runtime's own mode.",
    ),
    level: key(z.enum(LEVELS), "What may be dropped."),
    profiles: key(
      z.strictObject(Object.fromEntries(PROFILE_NAMES.map((name) => [name, z.optional(z.boolean())]))),
      "false disables a profile.",
    ),
    commands: key(
      z.record(z.string(), z.enum([...LEVELS, "passthrough"])),
      "A level, or passthrough, for commands that begin with these words.",
    ),
    maxInputBytes: key(whole(1, 64 * MIB), "Larger output passes through unread."),
    minSavingsBytes: key(whole(0, 64 * MIB), "The least saving in bytes, footer included."),
    minSavingsRatio: key(z.number().check(z.gte(0), z.lte(1)), "The least saving as a share of the output."),
    testShowPasses: key(z.boolean(), "Keep the names of passing tests."),
    dedupThreshold: key(whole(2, 1_000_000), "How many identical lines in a row are folded."),
    maxOutputLines: key(
      whole(10, 1_000_000),
      "At aggressive and in the MCP server, about how many lines of a long output stay.",
    ),
    gitLogMax: key(whole(1, 1_000_000), "How many commits the MCP server's log shows."),
    diffContextLines: key(whole(0, 1_000_000), "How many unchanged lines the MCP server's diff shows around a change."),
    recovery: z.optional(
      z.strictObject({
        mode: key(z.enum(["ephemeral", "ttl"]), "ttl lets originals outlive the end of their session."),
        ttlMinutes: key(z.number().check(z.gt(0), z.lte(525_600)), "How long an original is kept."),
        maxSessionBytes: key(
          whole(0, 64 * 1024 * MIB),
          "When a session has stored this much, its output passes through.",
        ),
      }),
    ),
    metrics: z.optional(z.strictObject({ enabled: key(z.boolean(), "Record sizes and outcomes, never content.") })),
  });

export type ConfigFile = z.infer<ReturnType<typeof configFileSchema>>;

export const configJsonSchema = (): object => ({ ...z.toJSONSchema(configFileSchema()), title: "tof configuration" });
