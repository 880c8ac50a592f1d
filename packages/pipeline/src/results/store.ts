import type { ProfileInfo } from "@tof/core/internal";
import { type Original, StoreError } from "@tof/recovery";
import type { Config } from "../config/config.ts";
import { messageOf } from "../errors.ts";
import { storeOriginal } from "../retention.ts";
import type { Services } from "../services/services.ts";
import { type Call, type Passed, passed } from "./call.ts";

/** The output that the engine shortened, and the handle that its footer names. */
interface Shortened {
  handle: string;
  stdout: string;
  profiles: readonly ProfileInfo[];
}

/** Stores the original, or says why it could not. */
export function storeShortened(
  { handle, stdout, profiles }: Shortened,
  call: Call,
  config: Config,
  { store }: Services,
): Passed | undefined {
  const { stderr, command, exitCode, tool, input, failed } = call.result;
  const original: Original = {
    stdout,
    stderr,
    // The response can hold a copy of the output that an earlier plugin has not redacted either.
    ...(call.mayBeRedactedLater ? { mayBeRedactedLater: true } : { native: call.native }),
    command,
    exitCode,
    tool,
    input,
    failed,
    level: config.level,
    runtime: call.runtime,
    profiles: profiles.map(({ name, version }) => ({ name, version })),
  };
  return failureOf(() => storeOriginal(store, call, handle, original, config));
}

/** Why `put` could not store its original, if it could not. */
export function failureOf(put: () => void): Passed | undefined {
  try {
    put();
    return undefined;
  } catch (error) {
    const isFull = error instanceof StoreError && error.problem === "full";
    return passed(isFull ? "store-full" : "store-failed", messageOf(error));
  }
}
