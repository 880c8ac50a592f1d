import { filter, type Profile } from "@tof/core/internal";
import { newHandle } from "@tof/recovery";
import { joinedToTeam, type LoadedConfig, loadConfig, TEAM_VARIABLE } from "../config/load.ts";
import { type Host, storeOf } from "../host.ts";
import { type Metric, type Rotation, recordMetric } from "../metrics.ts";
import { isDisabledBy, isSwitchedOff } from "../off-switch.ts";
import { judge } from "../results/judge.ts";
import type { Store } from "../retention.ts";
import { type Breaker, FileBreaker, MemoryBreaker } from "./breaker.ts";

/** All that the pipeline takes from the outside world. */
export interface Services {
  /** Asked for each call, so that a change needs no restart. It throws if the configuration is invalid. */
  config(cwd: string | undefined): LoadedConfig;
  /** Whether the user has switched tof off, apart from the configuration. */
  offSwitch(runtime: string, cwd?: string): "disabled" | "off" | undefined;
  store: Store;
  newHandle(): string;
  record(metric: Metric, rotation: Rotation): void;
  breaker(session: string): Breaker;
  /** The engine. A live agent must not wait on it, so there it runs under a deadline. */
  judge: typeof judge;
  /** In place of the built-in profiles. */
  profiles?: readonly Profile[] | undefined;
}

/** The user's own configuration, store, metrics and breakers. */
export function fileServices(host: Host): Services {
  return {
    config(cwd) {
      const loaded = loadConfig(host.paths, cwd);
      return host.env[TEAM_VARIABLE] ? joinedToTeam(loaded) : loaded;
    },
    offSwitch(runtime, cwd) {
      if (isDisabledBy(host.env)) return "disabled";
      return isSwitchedOff(host.paths, runtime, cwd) ? "off" : undefined;
    },
    store: storeOf(host),
    newHandle,
    record: (metric, rotation) => recordMetric(host, metric, rotation),
    breaker: (session) => new FileBreaker(host, session),
    judge,
    profiles: host.profiles,
  };
}

/** For one conversation that is only replayed: it stores and counts nothing, and leaves no trace. */
export function dryServices(config: Services["config"]): Services {
  const breaker = new MemoryBreaker();
  return {
    config,
    offSwitch: () => undefined,
    store: { put() {}, latest: () => [] },
    // As long as a real one, so that sizes which include the footer are right.
    newHandle: () => "0".repeat(15),
    record() {},
    breaker: () => breaker,
    // A busy machine must not change what a replay finds.
    judge: filter,
  };
}
