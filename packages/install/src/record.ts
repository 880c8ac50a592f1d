import { isWithin, layoutOf, readSettings } from "@tof/adapter-kit";
import { InvalidFileError, type Paths, readTextFile } from "@tof/pipeline";
import * as z from "zod/mini";
import type { FileChange } from "./changes.ts";
import { footprintSchema, jsonFootprintSchema } from "./settings/footprint.ts";

const recordSchema = z.object({
  version: z.literal([1, 2]),
  tofVersion: z.string(),
  /** The scripts and bundles that tof wrote. */
  files: z.array(z.string()),
  /** The folders that it made. */
  folders: z.array(z.string()),
  /** Whether `tof` and `tof-recover` go in `~/.local/bin`. Version 1 shows it by its `files`. */
  wantsShims: z.optional(z.boolean()),
  config: z.optional(jsonFootprintSchema),
  runtimes: z.record(z.string(), z.object({ settings: z.array(footprintSchema) })),
});

/** What is installed. Uninstall works from this alone, so it outlives the adapter that it came from. */
export type InstallRecord = z.infer<typeof recordSchema>;

export function readRecord(paths: Paths): InstallRecord | undefined {
  const path = layoutOf(paths).record;
  if (readTextFile(path) === undefined) return undefined;
  const parsed = recordSchema.safeParse(readSettings(path, "json"));
  if (parsed.success) return isCopied(parsed.data, paths) ? undefined : parsed.data;
  const key = parsed.error.issues[0]?.path.join(".");
  const cause =
    key === "version" ? "was not written by this version of tof; use a newer one" : `is damaged at "${key}"`;
  throw new InvalidFileError(path, cause);
}

/** A record that came along with a copy of another home. The files that it names are not this user's to change. */
const isCopied = ({ files }: InstallRecord, { dataDir }: Paths): boolean =>
  files.length > 0 && !files.some((path) => isWithin(path, dataDir));

export function recordChange(paths: Paths, record: InstallRecord | undefined): FileChange {
  const path = layoutOf(paths).record;
  return {
    path,
    before: readTextFile(path),
    after: record && `${JSON.stringify(recordSchema.parse(record), null, 2)}\n`,
  };
}
