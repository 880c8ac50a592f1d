import { RECOVER_COMMAND } from "@tof/adapter-kit";
import type { Level } from "@tof/core";
import { dryServices, filterResult, type LoadedConfig, type Outcome } from "@tof/pipeline";
import { asIfInstalled } from "../report/replay-config.ts";
import type { Subject } from "./subject.ts";

export interface InspectSettings {
  loaded: LoadedConfig;
  level: Level;
}

/** What a hook would make of the subject in this folder. It stores nothing. */
export function examine({ result, stored }: Subject, { loaded, level }: InspectSettings): Outcome {
  const caller = { runtime: stored?.runtime ?? "filter", session: "inspect", cwd: undefined };
  const services = dryServices(() => asIfInstalled(loaded));
  return filterResult({ ...caller, result, level, recoverCommand: RECOVER_COMMAND, skipsMetrics: true }, services);
}
