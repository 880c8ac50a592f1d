import type { JsonDialect } from "@tof/pipeline";
import type { SettingsEntry } from "./settings/entries.ts";

export type Scope = "user" | "project";

export interface InstallContext {
  home: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  scope: Scope;
  /** The shell command that runs this runtime's hook, wherever tof came from. */
  hookCommand: string;
}

export interface SettingsPlan {
  path: string;
  dialect: JsonDialect;
  /** Each with the words that tell the user what it is for. */
  entries: (SettingsEntry & { purpose: string })[];
}

export interface Installation {
  settings: SettingsPlan[];
  /** Other hooks that handle the same results, each with its file. They may be redacting secrets. */
  rivals: string[];
  /** What else the user has to know or do. */
  notes: string[];
}

/** What the shell script in front of the hook needs to know of the runtime. */
export interface Launcher {
  /** The payload's key that holds the result. A small value there means that Node need not start. */
  resultKey: string;
  /** Shell lines for when the hook is called with `session-start`, given the folder of `tof-recover`. */
  onSessionStart?(binDir: string): string;
}

/** Paths are relative to the repository. `npm run matrix` fails if one is missing. */
export interface Evidence {
  version: string;
  fixtures: string;
  test: string;
}

interface Named {
  /** For `--runtime`. */
  name: string;
  title: string;
  limits: string[];
}

export interface HookAdapter extends Named {
  capability: "native-replace" | "observe-only";
  /** Runtimes differ in what a hook can do once a command has failed. */
  failedCommands: "native-replace" | "observe-only" | "untouched";
  recoveryRoute: string;
  evidence: Evidence;
  launcher: Launcher;
  install(context: InstallContext): Installation;
}

export interface ManualAdapter extends Named {
  capability: "manual";
  install(context: Omit<InstallContext, "hookCommand">): Installation;
}

export interface UnsupportedAdapter extends Named {
  capability: "unsupported";
  reason: string;
}

export type Adapter = HookAdapter | ManualAdapter | UnsupportedAdapter;

export const hasHook = (adapter: Adapter): adapter is HookAdapter => "launcher" in adapter;
