import {
  type Config,
  DEFAULT_CONFIG,
  type Host,
  isDisabledBy,
  isSwitchedOff,
  loadConfig,
  messageOf,
  modeOf,
} from "@tof/pipeline";
import { RUNTIME } from "../tool.ts";

export interface ServerSettings {
  config: Config;
  /** Whether an answer may leave anything out. */
  mayOmit: boolean;
  /** What is wrong with the configuration. */
  problem?: string;
}

/** Read for each call, so that a change, or `tof off`, needs no restart. */
export function settingsAt(host: Host, cwd: string): ServerSettings {
  try {
    const loaded = loadConfig(host.paths, cwd);
    const isOn = !isDisabledBy(host.env) && !isSwitchedOff(host.paths, RUNTIME, cwd);
    return { config: loaded.config, mayOmit: isOn && modeOf(loaded, RUNTIME, "safe") === "safe" };
  } catch (error) {
    return { config: DEFAULT_CONFIG, mayOmit: false, problem: messageOf(error) };
  }
}
