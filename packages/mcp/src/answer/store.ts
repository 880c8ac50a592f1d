import { messageOf, storeOf } from "@tof/pipeline";
import { newHandle } from "@tof/recovery";
import { type Call, RUNTIME } from "../tool.ts";
import { settingsAt } from "./settings.ts";

export const RECOVER_TOOL = "recover_output";

/** A text that an answer stands for, and where it came from. */
export interface Source {
  raw: string;
  cwd: string;
  command?: string;
}

/** The call that gives the original back, or why there is none. */
export function store(
  { host, session }: Call,
  { raw, cwd, command = "" }: Source,
): { recovery: string } | { fault: string } {
  const handle = newHandle();
  try {
    storeOf(host).put(
      session,
      handle,
      { stdout: raw, command, runtime: RUNTIME, profiles: [] },
      settingsAt(host, cwd).config.recovery,
    );
    return { recovery: `${RECOVER_TOOL} ${handle}` };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
