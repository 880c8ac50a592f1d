import { basename } from "node:path";

/** tof's file among the plugins. */
export const OWN_FILE = "tof.js";

export const isOwnFile = (pathOrUrl: string): boolean => basename(pathOrUrl) === OWN_FILE;
