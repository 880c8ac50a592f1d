import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

export interface Paths {
  home: string;
  configFile: string;
  /** Installed hooks, the CLI's copy and the install record. */
  dataDir: string;
  /** Originals, metrics, breakers and the off switch. */
  stateDir: string;
  /** The variables that lead to these paths, for scripts that must find them from any environment. */
  variables: Record<string, string>;
}

export function resolvePaths(env: NodeJS.ProcessEnv): Paths {
  const home = env.HOME && isAbsolute(env.HOME) ? env.HOME : homedir();
  // The XDG specification has relative values ignored.
  const base = (value: string | undefined, fallback: string): string =>
    value && isAbsolute(value) ? value : join(home, fallback);
  const variables = {
    XDG_CONFIG_HOME: base(env.XDG_CONFIG_HOME, ".config"),
    XDG_DATA_HOME: base(env.XDG_DATA_HOME, ".local/share"),
    XDG_STATE_HOME: base(env.XDG_STATE_HOME, ".local/state"),
  };
  return {
    home,
    configFile: join(variables.XDG_CONFIG_HOME, "tof", "config.json"),
    dataDir: join(variables.XDG_DATA_HOME, "tof"),
    stateDir: join(variables.XDG_STATE_HOME, "tof"),
    variables,
  };
}
