/** What the person who wrote a team's entries needs to undo them to the byte. Anyone else undoes them by their markers. */
import { join } from "node:path";
import { readIfValid } from "@tof/adapter-kit";
import { type Paths, readTextFile } from "@tof/pipeline";
import * as z from "zod/mini";
import type { FileChange } from "../changes.ts";
import { type Footprint, footprintSchema } from "../settings/footprint.ts";

const recordSchema = z.object({
  version: z.literal(1),
  settings: z.array(footprintSchema),
  /** The folders that tof made. */
  folders: z.array(z.string()),
});

export type TeamRecord = Omit<z.infer<typeof recordSchema>, "version">;

const pathOf = ({ stateDir }: Paths): string => join(stateDir, "teams.json");

export const readTeamRecord = (paths: Paths): TeamRecord =>
  recordSchema.safeParse(readIfValid(pathOf(paths))).data ?? { settings: [], folders: [] };

export function teamRecordChange(paths: Paths, { settings, folders }: TeamRecord): FileChange {
  const path = pathOf(paths);
  const after = settings.length > 0 ? `${JSON.stringify({ version: 1, settings, folders }, null, 2)}\n` : undefined;
  return { path, before: readTextFile(path), after };
}

export const apartFrom = (footprints: readonly Footprint[], others: readonly Footprint[]): Footprint[] =>
  footprints.filter(({ path }) => !others.some((other) => other.path === path));
