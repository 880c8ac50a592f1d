import type { Usage } from "@tof/recovery";
import { loadConfig } from "./config/load.ts";
import { bestEffort } from "./errors.ts";
import { type Host, storeOf } from "./host.ts";
import { FileBreaker, removeBreakers } from "./services/breaker.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Removes expired originals and day-old breakers, or with `all`, every one of both. */
export function cleanUp(host: Host, all = false): Usage {
  removeBreakers(host.paths, all ? Number.POSITIVE_INFINITY : host.now() - DAY_MS);
  return all ? storeOf(host).removeAll() : storeOf(host).removeExpired();
}

/**
 * Renews a conversation's lasting originals, as each of its results does. Call it when one is resumed. It never throws.
 *
 * @param handles Those that its footers name. A resumed or forked conversation can have a new session id, and with
 * these it keeps the old one's originals alive too.
 * @returns Those of `handles` that now last as long as this conversation.
 */
export const keepAlive = (host: Host, session: string, handles: readonly string[] = []): string[] =>
  bestEffort(() => storeOf(host).keepAlive(session, handles)) ?? [];

/** Removes what ends with the session. Its lasting originals stay, for a resume. */
export function endSession(host: Host, session: string, cwd: string | undefined): void {
  keepAlive(host, session);
  const mode = bestEffort(() => loadConfig(host.paths, cwd).config.recovery.mode);
  if (mode !== "ttl") storeOf(host).removeTimed(session);
  new FileBreaker(host, session).reset();
  cleanUp(host);
}
