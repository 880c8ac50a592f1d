import type { Config } from "../config/config.ts";
import { modeOf } from "../config/load.ts";
import { messageOf } from "../errors.ts";
import type { Services } from "../services/services.ts";
import { type Caller, type Passed, passed } from "./call.ts";

/** What the user's switches and files allow one caller in one folder. */
export interface Policy {
  kind: "on";
  mode: "observe" | "safe";
  config: Config;
  /** About the configuration. */
  warnings: string[];
}

export function policyFor({ runtime, cwd, optedIn }: Caller, services: Services): Policy | Passed {
  const off = services.offSwitch(runtime, cwd);
  if (off) return passed(off);
  try {
    const loaded = services.config(cwd);
    const mode = modeOf(loaded, runtime, optedIn);
    return mode === "off" ? passed("off") : { kind: "on", mode, config: loaded.config, warnings: loaded.warnings };
  } catch (error) {
    return passed("invalid-config", messageOf(error));
  }
}
