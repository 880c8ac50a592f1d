/** How `tof doctor` plays a runtime's part, to try the installed hook without the runtime. */
import type { Claim } from "./claims.ts";

/** A command and its output, to be put into a payload that the runtime once sent. */
export interface Sample {
  session: string;
  cwd: string;
  command: string;
  output: string;
}

/** The installed files, as a runtime would reach them. Each function throws if that fails. */
export interface Rig {
  /** Runs the hook's command from the runtime's settings in a shell, and gives its answer. */
  hook(payload: object, call?: { argument?: string; env: Record<string, string> }): unknown;
  /** The default export of the plugin's file. */
  plugin(): Promise<unknown>;
  /** Runs a command as the agent's shell would, after the lines in `startFile`, and gives its output. */
  shell(command: string, startFile?: string): string;
  /** The runtime's files that the install wrote to. */
  files: readonly string[];
  /** A file that the probe may write. */
  scratchFile: string;
}

/** What the model would read in place of the output, and how it would get the original. */
export interface Probed {
  shown: unknown;
  follow(footer: { command: string; handle: string }): unknown;
}

/** `undefined` from a hook that only observes. */
export type Probe = (sample: Sample, rig: Rig) => Promise<Probed | undefined>;

/** Sends a sample of each kind of result through a plugin module and its worker. It gives what the model would read,
 * and nothing where the install has no module. */
export type ModuleProbe = (
  where: Pick<Sample, "session" | "cwd">,
  rig: Rig,
) => AsyncIterable<{ kind: string; shown: string }>;

/** A result of a tool other than the shell. */
export interface ClaimSample extends Pick<Sample, "session" | "cwd"> {
  claim: Claim;
  /** The path, pattern or address that the call names. */
  subject: string;
  /** Of a read, the file's text: the probe adds the runtime's line numbers. */
  output: string;
}

export type ClaimProbe = (sample: ClaimSample, rig: Rig) => Promise<Probed>;
