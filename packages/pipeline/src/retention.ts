/** How long an original is kept. */
import { LASTING_LIMITS, type Original, type RecoveryStore } from "@tof/recovery";
import type { Config } from "./config/config.ts";
import { bestEffort } from "./errors.ts";

/** A store that cannot keep lasting originals gets only timed ones. */
export type Store = Pick<RecoveryStore, "put" | "latest"> &
  Partial<Pick<RecoveryStore, "get" | "putLasting" | "keepAlive" | "extendTimed">>;

interface Owner {
  session: string;
  isInTranscript?: boolean | undefined;
}

/** Whether originals are kept for as long as their footers can be read, and not by the limits in `recovery`. */
export const followsConversation = ({ recovery, level }: Pick<Config, "recovery" | "level">): boolean =>
  recovery.mode === "conversation" && level !== "strict";

/**
 * Stores an original, or throws. It outlasts its session only if the runtime's transcript would have held the same
 * text without tof, so that the store keeps no secret which the user's disk would not.
 */
export function storeOriginal(store: Store, owner: Owner, handle: string, original: Original, config: Config): void {
  const { session, isInTranscript } = owner;
  if (!store.putLasting || !followsConversation(config)) store.put(session, handle, original, config.recovery);
  else if (isInTranscript) store.putLasting(session, handle, original);
  else store.put(session, handle, original, { ...config.recovery, maxSessionBytes: LASTING_LIMITS.maxTotalBytes });
}

/**
 * Renews a session's originals. By default, those that end with the session then expire only once it has been idle
 * for their time to live, which is all that shows that a runtime was killed.
 *
 * @param config Absent where it is invalid or was not read.
 */
export function noteActivity(store: Store, session: string, config: Config | undefined): void {
  bestEffort(() => {
    store.keepAlive?.(session);
    if (config && followsConversation(config)) store.extendTimed?.(session, config.recovery.ttlMinutes);
  });
}
