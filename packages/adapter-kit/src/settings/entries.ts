import * as z from "zod/mini";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

const path = z.array(z.string());
const json = z.custom<Json>((value) => value !== undefined);

const appended = z.object({
  path,
  append: json,
  /** Text that only tof's own element holds, by which it is known even after the user has edited it. */
  marker: z.optional(z.string()),
});

const assigned = z.object({
  path,
  set: json,
  /** The source text of the value that it replaced. */
  previous: z.optional(z.string()),
});

export type Appended = z.infer<typeof appended>;
export type Assigned = z.infer<typeof assigned>;

/** One thing that tof needs in a settings file: an element in an array, or a key's value. */
export type SettingsEntry = Appended | Assigned;

/** All that tof did to one settings file, and so all that it takes to undo it. It holds none of the user's content. */
export const footprintSchema = z.object({
  path: z.string(),
  dialect: z.enum(["json", "jsonc"]),
  /** The project's folder, for an install with `--scope project`. */
  project: z.optional(z.string()),
  /** Whether tof made the file, or the object in a file that was blank. */
  origin: z.enum(["absent", "blank", "object"]),
  entries: z.array(z.union([appended, assigned])),
  /** The objects and arrays that tof made. */
  created: z.array(path),
  /** Those that were empty, with the white space that they held. */
  filled: z.array(z.object({ path, inner: z.string() })),
});

export type Footprint = z.infer<typeof footprintSchema>;
