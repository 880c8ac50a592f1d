/**
 * The store of exact originals. tof replaces an output only after this store has taken the original,
 * and the handle in the footer is all that it takes to get it back.
 *
 * Entries are private to the user, belong to a session, and end with it or with their time to live.
 */
export type { Entry, Original } from "./entry.ts";
export { StoreError, type StoreProblem } from "./errors.ts";
export { isHandle, newHandle, sessionKey } from "./names.ts";
export { ensurePrivateDirectory } from "./private-files.ts";
export { parseRange, type Selection, selectLines } from "./select.ts";
export { type Limits, RecoveryStore, type Usage } from "./store.ts";
