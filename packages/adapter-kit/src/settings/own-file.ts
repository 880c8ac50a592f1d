import { lstatSync } from "node:fs";
import { bestEffort, readTextFile } from "@tof/pipeline";

/** In every file that tof writes whole. A file without it is not tof's to replace or remove. */
export const OWN_MARK = "Written by tof install; tof uninstall removes it.";

export const isOwn = (path: string): boolean => bestEffort(() => readTextFile(path)?.includes(OWN_MARK)) ?? false;

/** Whether something other than a file of tof's is at `path`. */
export const isForeign = (path: string): boolean => !!bestEffort(() => lstatSync(path)) && !isOwn(path);
