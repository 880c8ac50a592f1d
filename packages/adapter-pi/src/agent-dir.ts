import { join, resolve } from "node:path";

export const agentDirOf = (home: string, { PI_CODING_AGENT_DIR: chosen }: NodeJS.ProcessEnv): string =>
  chosen ? resolve(chosen.replace(/^~(?=\/|$)/, () => home)) : join(home, ".pi", "agent");

/** tof's file among the extensions. */
export const OWN_FILE = "tof.js";
