/**
 * The store of exact originals. tof replaces an output only after this store has taken the original,
 * and the handle in the footer is all that it takes to get it back.
 *
 * Entries are private to the user and belong to a session. They have a time to live, or last while it is in use.
 */
export type { Entry, Original } from "./entry.ts";
export { StoreError, type StoreProblem } from "./errors.ts";
export { LASTING_LIMITS, type LastingLimits } from "./lasting.ts";
export { isHandle, newHandle, sessionKey } from "./names.ts";
export { ensurePrivateDirectory } from "./private-files.ts";
export { parseRange, type Selection, selectLines } from "./select.ts";
export { RecoveryStore } from "./store.ts";
export type { Limits } from "./timed.ts";
export type { Usage } from "./usage.ts";
