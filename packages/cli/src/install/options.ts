import type { Extra, Scope } from "@tof/adapter-kit";
import type { Level, Mode } from "@tof/pipeline";

export interface InstallOptions extends Partial<Record<Extra, boolean>> {
  runtime?: string;
  mode?: Mode;
  level?: Level;
  scope: Scope;
  shim?: boolean;
  dryRun?: boolean;
  verbose?: boolean;
  retire?: boolean;
}

export interface Asked extends InstallOptions {
  /** Whether the switch is off after the install. */
  isOff: boolean;
}
