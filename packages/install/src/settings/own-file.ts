import { lstatSync } from "node:fs";
import { OWN_MARK } from "@tof/adapter-kit";
import { bestEffort, readTextFile } from "@tof/pipeline";

export const isOwn = (path: string): boolean => bestEffort(() => readTextFile(path)?.includes(OWN_MARK)) ?? false;

/** Whether something other than a file of tof's is at `path`. */
export const isForeign = (path: string): boolean => !!bestEffort(() => lstatSync(path)) && !isOwn(path);
