import { lstatSync } from "node:fs";
import { OWN_MARK, type OwnFilePlan, TEAM_MARK } from "@tof/adapter-kit";
import { bestEffort, readTextFile } from "@tof/pipeline";
import type { Footprint } from "./footprint.ts";

/** The mark that the file of a plan or a footprint bears. */
export function markOf(file: OwnFilePlan | Footprint): string {
  const isTeams = "text" in file ? file.text.includes(TEAM_MARK) : file.isTeams;
  return isTeams ? TEAM_MARK : OWN_MARK;
}

export const isOwn = (path: string, mark = OWN_MARK): boolean =>
  bestEffort(() => readTextFile(path)?.includes(mark)) ?? false;

/** Whether something other than a file of tof's is at `path`. */
export const isForeign = (path: string, mark = OWN_MARK): boolean =>
  !!bestEffort(() => lstatSync(path)) && !isOwn(path, mark);
