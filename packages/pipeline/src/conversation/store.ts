import { type Original, StoreError } from "@tof/recovery";
import type { Config } from "../config/config.ts";
import { messageOf } from "../errors.ts";
import type { Services } from "../services/services.ts";
import { type Call, type Passed, passed, type Replaced } from "./call.ts";
import type { Proposal } from "./decide.ts";

/** Turns a proposal into a replacement, but only once its original is stored. */
export function commit(proposal: Proposal, call: Call, config: Config, { store }: Services): Replaced | Passed {
  const { text, profiles, isWhole, targets } = proposal.verdict;
  const replaced: Replaced = { kind: "replaced", text, profiles, ...(targets?.length ? { targets } : {}) };
  if (isWhole) return replaced;

  const { stderr, command, exitCode, tool, input, failed } = call.result;
  const original: Original = {
    stdout: proposal.original,
    stderr,
    native: call.native,
    command,
    exitCode,
    tool,
    input,
    failed,
    level: config.level,
    runtime: call.runtime,
    profiles: profiles.map(({ name, version }) => ({ name, version })),
  };
  const { handle } = proposal;
  return failureOf(() => store.put(call.session, handle, original, config.recovery)) ?? { ...replaced, handle };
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
