import { join } from "node:path";
import type { Profile } from "@tof/core/internal";
import { RecoveryStore } from "@tof/recovery";
import { type Paths, resolvePaths } from "./paths.ts";

/** All that the pipeline takes from the outside world. */
export interface Host {
  env: NodeJS.ProcessEnv;
  paths: Paths;
  now(): number;
  /** In a process that serves one result: the milliseconds since it began, all of which the agent has waited. */
  waitedMs?(): number;
  /** In place of the built-in profiles. */
  profiles?: readonly Profile[];
}

export const createHost = (env: NodeJS.ProcessEnv): Host => ({ env, paths: resolvePaths(env), now: Date.now });

export const storeOf = (host: Host): RecoveryStore =>
  new RecoveryStore(join(host.paths.stateDir, "recovery"), host.now);
