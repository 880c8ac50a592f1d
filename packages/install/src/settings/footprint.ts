import { EXTRAS, type Json, type Scope } from "@tof/adapter-kit";
import { InvalidFileError } from "@tof/pipeline";
import * as z from "zod/mini";

const path = z.array(z.string());
const json = z.custom<Json>((value) => value !== undefined);

const appended = z.object({
  path,
  append: json,
  marker: z.optional(z.string()),
});

const assigned = z.object({
  path,
  set: json,
  marker: z.optional(z.string()),
  /** The source text of the value that it replaced. */
  previous: z.optional(z.string()),
});

export type RecordedAssignment = z.infer<typeof assigned>;

export const nameIsTaken = (file: string, keys: readonly string[]): Error =>
  new InvalidFileError(
    file,
    `"${keys.join(".")}" is there already, and tof did not write it; remove or rename it first`,
  );

const installed = {
  path: z.string(),
  /** The project's folder, for an install with `--scope project`. */
  project: z.optional(z.string()),
  /** It is that folder's install for the team. The install record holds none of these. */
  isTeams: z.optional(z.boolean()),
  /** What that install was asked to add. */
  extras: z.optional(z.array(z.enum(EXTRAS))),
  /** What it was asked to leave out. */
  declined: z.optional(z.array(z.enum(EXTRAS))),
};

export const jsonFootprintSchema = z.object({
  ...installed,
  dialect: z.enum(["json", "jsonc"]),
  /** Whether tof made the file, or the object in a file that was blank. */
  origin: z.enum(["absent", "blank", "object"]),
  entries: z.array(z.union([appended, assigned])),
  /** The objects and arrays that tof made. */
  created: z.array(path),
  /** Those that were empty, with the white space that they held. */
  filled: z.array(z.object({ path, inner: z.string() })),
});

const tomlFootprintSchema = z.object({
  ...installed,
  dialect: z.literal("toml"),
  isNewFile: z.boolean(),
  table: path,
  marker: z.string(),
  /** The text that tof appended. */
  added: z.string(),
});

/** All that tof did to one of a runtime's files, and so all that it takes to undo it. */
export const footprintSchema = z.discriminatedUnion("dialect", [
  jsonFootprintSchema,
  tomlFootprintSchema,
  z.object({ ...installed, dialect: z.literal("own") }),
]);

export type JsonFootprint = z.infer<typeof jsonFootprintSchema>;
export type TomlFootprint = z.infer<typeof tomlFootprintSchema>;
export type Footprint = z.infer<typeof footprintSchema>;

/** The fields that say which install a footprint belongs to. */
export const placeOf = ({ scope, cwd }: { scope: Scope; cwd: string }): Pick<Footprint, "project" | "isTeams"> => ({
  project: scope === "user" ? undefined : cwd,
  ...(scope === "team" && { isTeams: true }),
});

export function scopeOf({ project, isTeams }: Footprint): Scope {
  if (isTeams) return "team";
  return project === undefined ? "user" : "project";
}

/** Whether a footprint belongs to the user's install, or to this folder's. */
export const isIn = (footprint: Footprint, where: { scope: Scope; cwd: string }): boolean =>
  scopeOf(footprint) === where.scope && footprint.project === placeOf(where).project;
