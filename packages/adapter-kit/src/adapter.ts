import type { Claims, Proof } from "./claims.ts";
import type { ClaimProbe, ModuleProbe, Probe } from "./probe.ts";
import type { SettingsPlan } from "./settings-plan.ts";
import type { Transcripts } from "./transcripts/contract.ts";

/** `project` is one person's install for one folder. `team` is that folder's for everyone, in files that are committed. */
export const SCOPES = ["user", "project", "team"] as const;
export type Scope = (typeof SCOPES)[number];

/** Whose file of tof's own settings is meant. A team shares the project's. */
export type ConfigScope = Exclude<Scope, "team">;

/** Where a runtime's files are to be looked for. */
export interface Place {
  home: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

/** How an MCP client starts tof's server. */
export interface Server {
  command: string;
  args: string[];
  /** The end of the path in it, by which it is known as tof's. */
  marker: string;
}

/** What an install can add or leave out: the MCP server, and replacing the output of failed commands. */
export const EXTRAS = ["mcp", "failures"] as const;
export type Extra = (typeof EXTRAS)[number];

export type SessionEdge = "session-start" | "session-end";

export interface InstallContext extends Place {
  scope: Scope;
  extras: readonly Extra[];
  /** The script that runs this runtime's hook, wherever tof came from. */
  hookPath: string;
  /** The shell line that hands it a result. On a machine without tof, the line does nothing. */
  hookCommand: string;
  /** The same, for the start or the end of a session. */
  sessionCommand(event: SessionEdge): string;
  /** Text in those lines by which they are known as tof's. */
  hookMarker: string;
  /** The installed `tof-recover`. */
  recoverPath: string;
  /** What it has to read: tof's code, and the originals. */
  recoverReads: string[];
  /** For a runtime with plugins: a module whose default export is tof's plugin, or `fallback` once tof is gone. */
  pluginLoader(fallback: string): string;
  server: Server;
  /** For a runtime whose plugin module starts a worker: the recorded Node, the bundle, and the variables that it needs. */
  worker: { node: string; bundle: string; env: Record<string, string> };
}

/** Something in the runtime's settings that the user has to change, or should know of. */
export interface Problem {
  cause: string;
  remedy: string;
  /** What it keeps from working, if not all filtering. With `nothing`, it is a warning. */
  stops?: "part" | "recovery" | "server" | "nothing";
}

export type Suggestion = Pick<Problem, "cause" | "remedy">;

export interface Installation {
  /** The last is the file that makes the runtime call tof. */
  settings: SettingsPlan[];
  /** Files that an earlier version wrote for this install, and that this one removes. */
  retired?: string[];
  /** Other hooks that race tof's for the same results, each with its file. They may be redacting secrets. */
  otherHooks?: string[];
  /** What keeps the hook from working, or recovery from being free of prompts, until the user acts. */
  problems?: Problem[];
  /** What else the user has to know or do. */
  notes: string[];
}

/** What the shell script in front of the hook needs to know of the runtime. */
export interface Launcher {
  /** The payloads' keys that hold a result. A small value there means that Node need not start. */
  resultKeys: string[];
  /** The runtime has the user trust a hook by its text, so that text stays the launcher's bare path. */
  isTrustedByText?: boolean;
  /** At `session-start` this variable names a file of lines for the agent's shell. One puts `tof-recover` on PATH. */
  shellFileVariable?: string;
  /** A shell test that holds while something else of tof's takes the results, so that Node need not start. */
  standsDownIf?: string;
}

/** Paths are relative to the repository. `npm run matrix` fails if one is missing. */
export interface Evidence {
  versions: string[];
  fixtures: string;
  test: string;
}

interface Named {
  /** For `--runtime`. */
  name: string;
  title: string;
  limits: string[];
  /** For `tof doctor`: settings of the runtime with which tof would do better. */
  suggest?(place: Place): Suggestion[];
  /** What shows that the runtime is on a machine. Nothing is run to find out. */
  signs: { programs: string[]; folders(place: Place): string[] };
  /** The runtime reads a project's settings also when it is started in a folder below. */
  readsParentFolders?: boolean;
  /** For `tof discover`. */
  transcripts?: Transcripts;
  /** For an MCP client that cuts long answers: the name that it gives itself, and what it shows whole. */
  answerLimit?: { client: string; bytes: number; lines?: number };
}

export interface HookAdapter extends Named {
  capability: "native-replace" | "observe-only";
  /** Runtimes differ in what a hook can do once a command has failed. */
  failedCommands: "native-replace" | "observe-only";
  /** How the model gets an original back, where results are replaced. */
  recoveryRoute?: string;
  evidence: Evidence;
  /** What it filters beside shell output. */
  claims?: Claims;
  /** It can retire old results in place of a summary. */
  retirement?: Proof;
  /** For a hook that runs as a process. Without one, the runtime loads the hook's bundle as a plugin. */
  launcher?: Launcher;
  /** These are installed unless the user declines them. Without `failures`, failed commands are only measured. */
  extras?: readonly Extra[];
  /** Why the hook cannot work on Windows, if it cannot. */
  notOnWindows?: string;
  /** For `tof doctor`. */
  probe: Probe;
  /** The same, for each of `claims`. */
  probeClaim?: ClaimProbe;
  probeModule?: ModuleProbe;
  install(context: InstallContext): Installation;
  /** Registers the MCP server, for `--mcp`. */
  installServer?(context: InstallContext): Installation;
}

export interface ManualAdapter extends Named {
  capability: "manual";
  installServer(context: InstallContext): Installation;
}

export interface UnsupportedAdapter extends Named {
  capability: "unsupported";
  reason: string;
}

export type Adapter = HookAdapter | ManualAdapter | UnsupportedAdapter;

export const hasHook = (adapter: Adapter): adapter is HookAdapter => "evidence" in adapter;

export const canRetire = (adapter: Adapter): boolean => hasHook(adapter) && adapter.retirement !== undefined;

export function extrasOf(adapter: Adapter): Extra[] {
  if (!hasHook(adapter)) return [];
  return [...(adapter.installServer ? (["mcp"] as const) : []), ...(adapter.extras ?? [])];
}
