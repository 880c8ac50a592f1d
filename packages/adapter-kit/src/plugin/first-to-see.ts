const SEEN = Symbol.for("tof.seen-results");

/** Shared by every copy of tof in the process. */
const shared = globalThis as { [SEEN]?: WeakSet<object> };

/**
 * Installed for both the user and the project, the plugin is loaded twice, and the runtime hands both copies the
 * same object. Only the first may filter and count it.
 */
export function isFirstToSee(result: object): boolean {
  shared[SEEN] ??= new WeakSet();
  if (shared[SEEN].has(result)) return false;
  shared[SEEN].add(result);
  return true;
}
