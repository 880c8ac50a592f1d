import { join, resolve } from "node:path";

export const clineHome = (home: string, env: NodeJS.ProcessEnv): string =>
  resolve(env.CLINE_DIR?.trim() || join(home, ".cline"));

/** tof's file among the plugins. */
export const OWN_FILE = "tof.js";
