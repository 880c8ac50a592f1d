import type { Level } from "./types.ts";

export type SensitiveKind = "security-scan" | "deployment" | "migration" | "destructive";

export type CommandHold = SensitiveKind | "disabled" | "recovered" | "file-contents" | "passthrough" | "colour-matters";

/** All that the engine takes from a command line. */
export interface CommandFacts {
  /** The line itself, in which a profile can look for what the agent asked for by name. */
  text: string;
  /** The names of the programs that run. */
  programs: string[];
  /** Why its output must not be touched at any level. */
  hold: CommandHold | undefined;
  /** The level that the user's `commands` give it. */
  level: Level | undefined;
  /** One known program, with no pipe, redirect or substitution. */
  isSimple: boolean;
  /** Its output may have been cut or thinned by another program. */
  isPiped: boolean;
  searchesFiles: boolean;
  selectsTestsByName: boolean;
}
